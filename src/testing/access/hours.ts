import type { AccessTable } from ".";

export const hoursAccess: AccessTable = {
  "hours.my.listPeriods": "client",
  "hours.my.listEntries": "client",
};
