import type { Job } from "~/platform/jobs/queue.server";
import { forgetNetworks } from "./assessments/fair-share.server";
import { sendDueReminders } from "./calls/reminders.server";
import { refreshFeeds } from "./feeds/refresh-feeds.server";

export const bookingJobs: Job[] = [
  { name: "send-call-reminders", schedule: "* * * * *", run: sendDueReminders },
  { name: "forget-networks", schedule: "41 * * * *", run: forgetNetworks },
  { name: "refresh-calendar-feeds", schedule: "*/5 * * * *", run: refreshFeeds },
];
