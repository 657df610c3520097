import type { ClientDataRule } from "./rule.server";

export const billingRules: ClientDataRule[] = [];
