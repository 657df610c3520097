import { assistantsAccess } from "./assistants";
import { bookingAccess } from "./booking";
import { clientsAccess } from "./clients";
import { foundationAccess } from "./foundation";
import { importsAccess } from "./imports";
import { siteAccess } from "./site";
import { trainingAccess } from "./training";

export type Audience = "anyone" | "staff" | "va" | "admin";
export type AccessTable = Record<string, Audience>;

/** Who may call each procedure. It is written by hand, so that a wrong role is a failing test. */
export const accessTable: AccessTable = {
  ...foundationAccess,
  ...clientsAccess,
  ...siteAccess,
  ...bookingAccess,
  ...assistantsAccess,
  ...trainingAccess,
  ...importsAccess,
};
