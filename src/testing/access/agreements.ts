import type { AccessTable } from ".";

export const agreementsAccess: AccessTable = {};
