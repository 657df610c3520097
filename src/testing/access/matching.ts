import type { AccessTable } from ".";

export const matchingAccess: AccessTable = {};
