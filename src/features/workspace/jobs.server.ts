import type { Job } from "~/platform/jobs/queue.server";
import { addOccurrences } from "./repeats/add-occurrences.server";

export const workspaceJobs: Job[] = [
  { name: "add-repeating-tasks", schedule: "*/15 * * * *", run: addOccurrences },
];
