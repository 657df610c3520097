import { TAKE_BACK_COVER_JOB } from "~/features/assistants/time-off/model";
import type { Job } from "~/platform/jobs/queue.server";
import { takeBackUnneededCover } from "./arrange-cover.server";

export const coverJobs: Job[] = [
  { name: TAKE_BACK_COVER_JOB, schedule: "20 * * * *", run: takeBackUnneededCover },
];
