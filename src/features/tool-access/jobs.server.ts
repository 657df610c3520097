import type { Job } from "~/platform/jobs/queue.server";
import { remindToRevoke } from "./remind-to-revoke.server";

export const toolAccessJobs: Job[] = [
  { name: "remind-to-revoke", schedule: "35 * * * *", run: remindToRevoke },
];
