import type { ClientDataRule } from "./rule.server";

export const importsRules: ClientDataRule[] = [];
