import type { Job } from "~/platform/jobs/queue.server";
import { MAIL_COPIES_JOB, mailCopies } from "./signing/mail-copies.server";
import { remindSigners } from "./signing/remind-signers.server";

export const papersJobs: Job[] = [
  { name: MAIL_COPIES_JOB, schedule: "*/15 * * * *", run: mailCopies },
  { name: "remind-signers", schedule: "23 * * * *", run: remindSigners },
];
