import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { requiredLine } from "~/platform/schemas";
import { downloadBackup } from "./download-backup.server";
import { confirmRecoveryKey, makeRecoveryKey } from "./key/recovery-key.server";
import { getBackups } from "./queries.server";
import { getPause, resumeAfterRestore } from "./resume.server";
import { connectStorage, disconnectStorage } from "./storage/connect-storage.server";
import { storageSchema } from "./storage/schemas";

const NOT_STORED = "Store the key first, then check this box";
const recipientSchema = requiredLine(62, "Give the public half of the key");

export const backupsApi = {
  list: allowing("administration").reads.handler(({ context }) => getBackups(context)),
  /** For the page that sends the file: a stream inside a reply does not cross /rpc. */
  download: allowing("administration")
    .reads.input(z.object({ name: requiredLine(100, "Choose a backup") }))
    .handler(({ context, input }) => downloadBackup(context, input.name)),
  /** It must stay a read, since the answer to a write is stored. */
  makeKey: allowing("administration").reads.handler(({ context }) => makeRecoveryKey(context)),
  confirmKey: allowing("administration")
    .writes.input(
      z.object({
        recipient: recipientSchema,
        replaces: recipientSchema.nullable(),
        isStored: z.boolean(NOT_STORED).refine(Boolean, NOT_STORED),
      }),
    )
    .handler(({ context, input }) => confirmRecoveryKey(context, input)),
  connectStorage: allowing("administration")
    .writesInSteps.input(storageSchema)
    .handler(({ context, input }) => connectStorage(context, input)),
  disconnectStorage: allowing("administration").writes.handler(({ context }) =>
    disconnectStorage(context),
  ),
  getPause: allowing("office").reads.handler(({ context }) => getPause(context)),
  resume: allowing("administration")
    .writes.input(z.object({ sendsOldMail: z.boolean("Choose whether to send the older emails") }))
    .handler(({ context, input }) => resumeAfterRestore(context, input)),
};
