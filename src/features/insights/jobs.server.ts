import type { Job } from "~/platform/jobs/queue.server";

export const insightsJobs: Job[] = [];
