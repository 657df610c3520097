import type { AccessTable } from ".";

export const siteAccess: AccessTable = {};
