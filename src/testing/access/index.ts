import { assistantsAccess } from "./assistants";
import { bookingAccess } from "./booking";
import { clientsAccess } from "./clients";
import { foundationAccess } from "./foundation";
import { importsAccess } from "./imports";
import { accountsAccess } from "./accounts";
import { agreementsAccess } from "./agreements";
import { matchingAccess } from "./matching";
import { myAccess } from "./my";
import { hoursAccess } from "./hours";
import { billingAccess } from "./billing";
import { backupsAccess } from "./backups";
import { insightsAccess } from "./insights";
import { siteAccess } from "./site";
import { trainingAccess } from "./training";

export type Audience = "anyone" | "staff" | "va" | "admin" | "client";
export type AccessTable = Record<string, Audience>;

/** Who may call each procedure. It is written by hand, so that a wrong role is a failing test. */
export const accessTable: AccessTable = {
  ...foundationAccess,
  ...clientsAccess,
  ...siteAccess,
  ...bookingAccess,
  ...assistantsAccess,
  ...trainingAccess,
  ...accountsAccess,
  ...agreementsAccess,
  ...matchingAccess,
  ...myAccess,
  ...hoursAccess,
  ...billingAccess,
  ...backupsAccess,
  ...insightsAccess,
  ...importsAccess,
};
