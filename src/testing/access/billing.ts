import type { AccessTable } from ".";

export const billingAccess: AccessTable = {};
