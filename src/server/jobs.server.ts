import { clearOldSessions } from "~/features/accounts/index.server";
import { deliverMailJob } from "~/features/notifications/jobs.server";
import { siteJobs } from "~/features/site/jobs.server";
import { housekeeping } from "~/platform/jobs/housekeeping.server";
import type { Job } from "~/platform/jobs/queue.server";

export const jobs: Job[] = [housekeeping, clearOldSessions, deliverMailJob, ...siteJobs];
