import { waitingAfterRestore } from "~/platform/jobs/pause.server";
import type { Job } from "~/platform/jobs/queue.server";
import { dropUnsentFiles } from "./files/upload-file.server";
import { announceHandovers } from "./handbook/handover.server";
import { addOccurrences } from "./repeats/add-occurrences.server";
import { mailUnread } from "./unread-mail/mail-unread.server";
import { sweepUnread } from "./unread-mail/sweep.server";

export const workspaceJobs: Job[] = [
  { name: "add-repeating-tasks", schedule: "*/15 * * * *", run: addOccurrences },
  { name: "drop-unsent-files", schedule: "40 * * * *", run: dropUnsentFiles },
  waitingAfterRestore({ name: "mail-unread", schedule: "* * * * *", run: mailUnread }),
  { name: "sweep-unread", schedule: "50 8 * * *", run: sweepUnread },
  { name: "announce-handovers", schedule: "5 * * * *", run: announceHandovers },
];
