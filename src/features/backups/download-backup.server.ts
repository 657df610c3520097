import { createReadStream } from "node:fs";
import { join } from "node:path";
import { audit } from "~/platform/audit.server";
import type { StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { spendAttempt } from "~/platform/rate-limit.server";
import { backupRuns } from "~/platform/tables.server";
import { HOUR_MS } from "~/platform/time/durations";
import { encrypted } from "./file/encryption.server";
import { streamBackup } from "./file/write.server";
import { backupsFolder, listKeptBackups } from "./kept-files.server";
import { findRecoveryKey } from "./key/recovery-key.server";
import { backupName, encryptedName, FRESH_BACKUP } from "./model";

const DOWNLOADS_PER_HOUR = 10;

/** A kept backup, or one made as it is sent, encrypted. Nothing is read until its pieces are asked for. */
export async function downloadBackup(ctx: StaffCtx, wanted: string) {
  const isFresh = wanted === FRESH_BACKUP;
  const startedAt = ctx.clock.now();
  const { name } = isFresh
    ? { name: backupName(startedAt, "download") }
    : foundRow(
        listKeptBackups(ctx.config).filter((backup) => backup.name === wanted),
        "This backup is no longer available.",
      );
  const recipient = (await findRecoveryKey(ctx))?.recipient;
  if (!recipient) {
    throw new DomainError(
      "CONFLICT",
      "Create a recovery key in Settings > Backups first. Every download is encrypted with it.",
    );
  }
  if (isFresh) {
    const key = ["backup", ctx.actor.userId];
    await spendAttempt(ctx, { key, max: DOWNLOADS_PER_HOUR, windowMs: HOUR_MS });
  }
  await audit(ctx, { action: "backup.downloaded", details: { name } });

  async function* pieces(): AsyncGenerator<Buffer> {
    yield* isFresh
      ? streamBackup(ctx, HOUR_MS)
      : createReadStream(join(backupsFolder(ctx.config), name));
    await ctx.db
      .insert(backupRuns)
      .values({ kind: "download", startedAt, finishedAt: ctx.clock.now() });
  }
  return { name: encryptedName(name, recipient), pieces: encrypted(pieces(), recipient) };
}
