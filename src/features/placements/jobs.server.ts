import { SETTLE_TEAMS_JOB } from "~/features/assistants/model";
import type { Job } from "~/platform/jobs/queue.server";
import { settleTeams } from "./team/settle-team.server";

export const placementsJobs: Job[] = [
  // Midnight falls on a quarter hour in every zone.
  { name: SETTLE_TEAMS_JOB, schedule: "*/15 * * * *", run: settleTeams },
];
