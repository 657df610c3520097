import { agreementsRules } from "./agreements.server";
import { bookingRules } from "./booking.server";
import { clientsRules } from "./clients.server";
import { importsRules } from "./imports.server";
import { billingRules } from "./billing.server";
import { hoursRules } from "./hours.server";
import { matchingRules } from "./matching.server";
import { myRules } from "./my.server";
import { placementsRules } from "./placements.server";
import type { ClientDataRule } from "./rule.server";
import { siteRules } from "./site.server";

/** In an order that is safe to erase in: a table comes before any that it refers to. */
export const clientDataRules: ClientDataRule[] = [
  ...importsRules,
  ...billingRules,
  ...hoursRules,
  ...matchingRules,
  ...myRules,
  ...placementsRules,
  ...agreementsRules,
  ...bookingRules,
  ...siteRules,
  ...clientsRules,
];
