import type { AccessTable } from "./audience";

export const reportsAccess: AccessTable = {
  "reports.listDue": "va",
  "reports.listSent": "va",
  "reports.send": "va",
  "reports.editLine": "va",
  "reports.saveNote": "va",
  "reports.listDaily": "va or operations",
  "reports.listPeriods": "va or operations",
  "reports.getPeriod": "va or operations",

  "reports.my.getLatest": "client or colleague",
  "reports.my.listDaily": "client or colleague",
  "reports.my.getDaily": "client or colleague",
  "reports.my.markDailySeen": "client or colleague",
  "reports.my.listPeriods": "client",
  "reports.my.getPeriod": "client",
  "reports.my.markPeriodSeen": "client",
};
