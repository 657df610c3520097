import { forgetClientIn } from "~/features/hours/index.server";
import { timeEntries, timers } from "~/features/hours/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

export const hoursRules: ClientDataRule[] = [timeEntries, timers].map((table) => ({
  ...followsClient(table),
  erase: forgetClientIn(table),
}));
