export { reportsRules } from "./client-data.server";
export { listDrafts } from "./daily/drafts.server";
export { sendDailyReport } from "./daily/send-report.server";
export { savePeriodNote } from "./periods/notes.server";
