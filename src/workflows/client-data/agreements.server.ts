import { agreements } from "~/features/agreements/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

export const agreementsRules: ClientDataRule[] = [followsClient(agreements)];
