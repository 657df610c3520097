import type { Job } from "~/platform/jobs/queue.server";
import { announceRenewals } from "./renewal/announce.server";

export const agreementsJobs: Job[] = [
  { name: "announce-renewals", schedule: "7 * * * *", run: announceRenewals },
];
