import type { Job } from "~/platform/jobs/queue.server";
import { followJourneys } from "./start/follow-journeys.server";
import { followTestTasks } from "./test-tasks/follow-tasks.server";

export const matchingJobs: Job[] = [
  { name: "follow-journeys", schedule: "* * * * *", run: followJourneys },
  { name: "follow-test-tasks", schedule: "* * * * *", run: followTestTasks },
];
