import type { AccessTable } from ".";

export const insightsAccess: AccessTable = {};
