import type { Job } from "~/platform/jobs/queue.server";
import { sendUsageAlerts } from "./balances/usage-alerts.server";
import { askAboutForgottenTimers, remindOfLateWeeks } from "./weeks/reminders.server";

export const hoursJobs: Job[] = [
  { name: "send-usage-alerts", schedule: "*/15 * * * *", run: sendUsageAlerts },
  { name: "remind-of-late-weeks", schedule: "20 * * * *", run: remindOfLateWeeks },
  { name: "ask-about-forgotten-timers", schedule: "40 * * * *", run: askAboutForgottenTimers },
];
