import type { Job } from "~/platform/jobs/queue.server";
import { dropUnsentFiles } from "./files/upload-file.server";
import { addOccurrences } from "./repeats/add-occurrences.server";

export const workspaceJobs: Job[] = [
  { name: "add-repeating-tasks", schedule: "*/15 * * * *", run: addOccurrences },
  { name: "drop-unsent-files", schedule: "40 * * * *", run: dropUnsentFiles },
];
