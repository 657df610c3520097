import type { Job } from "~/platform/jobs/queue.server";
import { closeFinishedPlacements } from "./team/end-placement.server";

export const placementsJobs: Job[] = [
  // Midnight falls on a quarter hour in every zone.
  { name: "close-finished-placements", schedule: "*/15 * * * *", run: closeFinishedPlacements },
];
