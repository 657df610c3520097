import { bookingRules } from "./booking.server";
import { clientsRules } from "./clients.server";
import { importsRules } from "./imports.server";
import { placementsRules } from "./placements.server";
import type { ClientDataRule } from "./rule.server";
import { siteRules } from "./site.server";

/** In an order that is safe to erase in: a table comes before any that it refers to. */
export const clientDataRules: ClientDataRule[] = [
  ...importsRules,
  ...placementsRules,
  ...bookingRules,
  ...siteRules,
  ...clientsRules,
];
