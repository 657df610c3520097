import { bookingLinks, calls, processes } from "~/features/booking/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

export const bookingRules: ClientDataRule[] = [
  followsClient(bookingLinks),
  followsClient(processes),
  // Assessment notes hang from their call, and go where that goes.
  followsClient(calls),
];
