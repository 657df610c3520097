import type { AccessTable } from ".";

export const myAccess: AccessTable = {};
