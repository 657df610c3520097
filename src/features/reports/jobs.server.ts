import type { Job } from "~/platform/jobs/queue.server";
import { mailReports } from "./mail/mail-reports.server";
import { askForNotes } from "./periods/notes.server";
import { sendPeriodReports } from "./periods/send-periods.server";

export const reportsJobs: Job[] = [
  { name: "ask-for-period-notes", schedule: "10 * * * *", run: askForNotes },
  { name: "send-period-reports", schedule: "12 * * * *", run: sendPeriodReports },
  { name: "mail-reports", schedule: "*/5 * * * *", run: mailReports },
];
