import type { Job } from "~/platform/jobs/queue.server";
import { followJourneys } from "./start/follow-journeys.server";

export const matchingJobs: Job[] = [
  { name: "follow-journeys", schedule: "* * * * *", run: followJourneys },
];
