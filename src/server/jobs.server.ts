import { clearOldSessions } from "~/features/accounts/index.server";
import { bookingJobs } from "~/features/booking/jobs.server";
import { importsJobs } from "~/features/imports/jobs.server";
import { deliverMailJob } from "~/features/notifications/jobs.server";
import { siteJobs } from "~/features/site/jobs.server";
import { housekeeping } from "~/platform/jobs/housekeeping.server";
import type { Job } from "~/platform/jobs/queue.server";

export const jobs: Job[] = [
  housekeeping,
  clearOldSessions,
  deliverMailJob,
  ...siteJobs,
  ...bookingJobs,
  ...importsJobs,
];
