import { createReadStream } from "node:fs";
import { join } from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { audit } from "~/platform/audit.server";
import type { StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { spendAttempt } from "~/platform/rate-limit.server";
import { backupRuns } from "~/platform/tables.server";
import { HOUR_MS } from "~/platform/time/durations";
import { writeBackup } from "./file/write.server";
import { backupsFolder, listKeptBackups } from "./keep-backups.server";
import { backupName, FRESH_BACKUP } from "./model";

const DOWNLOADS_PER_HOUR = 10;

function freshBackup(ctx: StaffCtx): Readable {
  // A browser that stops reading must not hold the snapshot open for good.
  const stream = new PassThrough({ signal: AbortSignal.timeout(HOUR_MS) });
  writeBackup(ctx, stream).catch((err: unknown) => {
    ctx.log.warn({ err }, "A backup's download did not finish");
    stream.destroy(new Error("The backup did not finish."));
  });
  return stream;
}

/** A kept backup, or one made as it is sent. Nothing is read until its pieces are asked for. */
export async function downloadBackup(ctx: StaffCtx, wanted: string) {
  const isFresh = wanted === FRESH_BACKUP;
  const startedAt = ctx.clock.now();
  const { name } = isFresh
    ? { name: backupName(startedAt, "download") }
    : foundRow(
        listKeptBackups(ctx.config).filter((backup) => backup.name === wanted),
        "This backup is no longer available.",
      );
  if (isFresh) {
    const key = ["backup", ctx.actor.userId];
    await spendAttempt(ctx, { key, max: DOWNLOADS_PER_HOUR, windowMs: HOUR_MS });
  }
  await audit(ctx, { action: "backup.downloaded", details: { name } });

  async function* pieces(): AsyncGenerator<Buffer> {
    yield* isFresh ? freshBackup(ctx) : createReadStream(join(backupsFolder(ctx.config), name));
    await ctx.db
      .insert(backupRuns)
      .values({ kind: "download", startedAt, finishedAt: ctx.clock.now() });
  }
  return { name, pieces: pieces() };
}
