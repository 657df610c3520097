import type { ClientDataRule } from "./rule.server";

export const matchingRules: ClientDataRule[] = [];
