import type { AccessTable } from ".";

export const hoursAccess: AccessTable = {};
