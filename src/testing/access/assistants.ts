import type { AccessTable } from ".";

export const assistantsAccess: AccessTable = {};
