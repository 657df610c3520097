import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { requiredLine } from "~/platform/schemas";
import { downloadBackup } from "./download-backup.server";
import { getBackups } from "./queries.server";
import { getPause, resumeAfterRestore } from "./resume.server";

export const backupsApi = {
  list: allowing("administration").reads.handler(({ context }) => getBackups(context)),
  /** For the page that sends the file: a stream inside a reply does not cross /rpc. */
  download: allowing("administration")
    .reads.input(z.object({ name: requiredLine(100, "Choose a backup") }))
    .handler(({ context, input }) => downloadBackup(context, input.name)),
  getPause: allowing("administration").reads.handler(({ context }) => getPause(context)),
  resume: allowing("administration")
    .writes.input(z.object({ sendsOldMail: z.boolean("Choose whether to send the older emails") }))
    .handler(({ context, input }) => resumeAfterRestore(context, input)),
};
