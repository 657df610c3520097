import { createHash } from "node:crypto";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { realpath, rename, rm, stat } from "node:fs/promises";
import { PassThrough, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { Ctx } from "~/platform/context.server";
import { randomToken } from "~/platform/secrets.server";
import { withSnapshot } from "../snapshot.server";
import { FORMAT, FORMAT_VERSION, type Header } from "./format.server";

/** What is at hand even before the database is migrated. */
export type BackupCtx = Pick<Ctx, "db" | "clock" | "config" | "secret">;

export const DRAFT_SUFFIX = ".partial";

/** `beforeBatch` can stop the backup by throwing. */
export function writeBackup(
  ctx: BackupCtx,
  destination: Writable,
  beforeBatch?: () => void,
): Promise<void> {
  const madeAt = ctx.clock.now().toISOString();

  return withSnapshot(ctx, ({ batches, ...contents }) => {
    const { secret } = ctx;
    const header: Header = { format: FORMAT, version: FORMAT_VERSION, madeAt, secret, ...contents };
    const hash = createHash("sha256");
    const lineOf = (record: object) => {
      const text = JSON.stringify(record);
      hash.update(text);
      return `${text}\n`;
    };
    async function* lines() {
      yield lineOf(header);
      for await (const batch of batches) {
        beforeBatch?.();
        yield lineOf(batch);
      }
      yield lineOf({ sha256: hash.copy().digest("hex") });
    }
    return pipeline(lines, createGzip(), destination);
  });
}

/** A backup that is made as it is read. The time limit keeps a stalled reader from holding the snapshot. */
export async function* streamBackup(
  ctx: BackupCtx & Pick<Ctx, "log">,
  timeLimitMs: number,
): AsyncGenerator<Buffer> {
  const stream = new PassThrough({ signal: AbortSignal.timeout(timeLimitMs) });
  writeBackup(ctx, stream).catch((err: unknown) => {
    ctx.log.warn({ err }, "A backup was not sent to its end");
    stream.destroy(new Error("The backup did not finish."));
  });
  yield* stream;
}

/** Moving a file in would replace a device, a pipe or a link itself, and not write to it. */
async function fileAt(path: string): Promise<string> {
  const found = await stat(path).catch(() => null);
  if (!found) return path;
  if (!found.isFile()) throw new Error(`${path} is not a file. Give a file name for the backup.`);
  return realpath(path);
}

/** Written aside and moved in, so that a file of this name is always a whole backup. */
export async function saveBackup(
  ctx: BackupCtx,
  path: string,
  beforeBatch?: () => void,
): Promise<void> {
  const target = await fileAt(path);
  const draft = `${target}.${randomToken().slice(0, 8)}${DRAFT_SUFFIX}`;
  const file = createWriteStream(draft, { mode: 0o600, flush: true });
  try {
    await once(file, "open");
    await writeBackup(ctx, file, beforeBatch);
    await rename(draft, target);
  } catch (error) {
    file.destroy();
    await rm(draft, { force: true }).catch(() => undefined);
    const { code, path: failedPath, syscall } = error as NodeJS.ErrnoException;
    if (code === "ENOSPC")
      throw new Error(`There is not enough disk space for ${path}.`, { cause: error });
    if (!failedPath && syscall !== "write") throw error;
    throw new Error(`Could not write ${path} (${String(code)}).`, { cause: error });
  }
}
