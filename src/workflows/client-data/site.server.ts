import type { ClientDataRule } from "./rule.server";

export const siteRules: ClientDataRule[] = [];
