import type { AccessTable } from "./audience";

export const insightsAccess: AccessTable = {
  "insights.getQueue": "admin",
  "insights.snooze": "admin",
  "insights.listCalls": "operations",
  "insights.listAtRisk": "operations",
  "insights.getFigures": "admin",
  "insights.getChecklist": "full",
  "insights.confirmLegalPages": "full",
  "insights.getReport": "admin",
  "insights.listRecords": "admin",
  "insights.exportRecords": "admin",
};
