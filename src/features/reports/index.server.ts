export { reportsRules } from "./client-data.server";
export { lookAtReportMail } from "./mail/last-look.server";
