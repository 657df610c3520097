import type { Job } from "~/platform/jobs/queue.server";
import { sendDueReminders } from "./calls/reminders.server";
import { refreshFeeds } from "./feeds/refresh-feeds.server";

export const bookingJobs: Job[] = [
  { name: "send-call-reminders", schedule: "* * * * *", run: sendDueReminders },
  { name: "refresh-calendar-feeds", schedule: "*/5 * * * *", run: refreshFeeds },
];
