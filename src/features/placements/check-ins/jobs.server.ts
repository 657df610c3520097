import type { Job } from "~/platform/jobs/queue.server";
import { askDueCheckIns } from "./ask.server";

export const checkInsJobs: Job[] = [
  { name: "ask-check-ins", schedule: "5 * * * *", run: askDueCheckIns },
];
