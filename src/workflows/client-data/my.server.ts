import type { ClientDataRule } from "./rule.server";

export const myRules: ClientDataRule[] = [];
