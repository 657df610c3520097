import { bookingLinks, calls, processes } from "./tables.server";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";

export const bookingRules: ClientDataRule[] = [
  followsClient(bookingLinks),
  followsClient(processes),
  // Assessment notes hang from their call, and go where that goes.
  followsClient(calls),
];
