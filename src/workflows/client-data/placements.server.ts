import type { ClientDataRule } from "./rule.server";

export const placementsRules: ClientDataRule[] = [];
