import type { AccessTable } from ".";

export const backupsAccess: AccessTable = {};
