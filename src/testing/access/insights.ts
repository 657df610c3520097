import type { AccessTable } from "./audience";

export const insightsAccess: AccessTable = {
  "insights.getQueue": "admin",
  "insights.snooze": "admin",
  "insights.listCalls": "admin",
  "insights.listAtRisk": "admin",
  "insights.getFigures": "admin",
  "insights.getChecklist": "admin",
  "insights.confirmLegalPages": "admin",
  "insights.getReport": "admin",
  "insights.listRecords": "admin",
  "insights.exportRecords": "admin",
};
