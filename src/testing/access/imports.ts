import type { AccessTable } from ".";

export const importsAccess: AccessTable = {};
