import { calls } from "~/features/booking/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

export const bookingRules: ClientDataRule[] = [followsClient(calls)];
