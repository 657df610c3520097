import type { Job } from "~/platform/jobs/queue.server";

export const checkInsJobs: Job[] = [];
