import type { ClientDataRule } from "./rule.server";

export const hoursRules: ClientDataRule[] = [];
