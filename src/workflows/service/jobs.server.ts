import type { Job } from "~/platform/jobs/queue.server";
import { followAgreements } from "./follow-agreement.server";

export const serviceJobs: Job[] = [
  { name: "follow-agreements", schedule: "*/15 * * * *", run: followAgreements },
];
