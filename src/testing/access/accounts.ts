import type { AccessTable } from ".";

export const accountsAccess: AccessTable = {};
