import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { migrationLevel, newestLevel } from "~/platform/db/migrate.server";
import {
  formatSpace,
  ROOM_FOR_UPLOADS_BYTES,
  ROOM_FOR_WRITES_BYTES,
} from "~/platform/disk/space.server";
import { sumOf } from "~/platform/sum-of";
import { DAY_MS } from "~/platform/time/durations";
import { readBackup } from "./file/read.server";
import { type BackupCtx, DRAFT_SUFFIX, saveBackup } from "./file/write.server";
import { backupsFolder, listKeptBackups } from "./kept-files.server";
import { backupName, BACKUPS_KEPT, type KeptKind, parseBackupName } from "./model";

/** Room is measured in the backups' own folder, which may be on another disk than the database. */
export type KeepingCtx = BackupCtx & { freeBytes(folder: string): number };

/** Older backups give way well before uploads would be refused. */
const WANTED_ROOM_BYTES = 2 * ROOM_FOR_UPLOADS_BYTES;
/** A backup stops before the database would have to. */
const LEAST_ROOM_BYTES = 1.5 * ROOM_FOR_WRITES_BYTES;
/** Backups that together take less than this are not why a disk is short of room. */
const TRIFLING_BYTES = 20 * 1024 * 1024;

/** What a process that was killed in mid-backup left behind. */
function removeOldDrafts({ config, clock }: BackupCtx) {
  const folder = backupsFolder(config);
  for (const name of readdirSync(folder).filter((name) => name.endsWith(DRAFT_SUFFIX))) {
    const begunAt = parseBackupName(name.split(".").slice(0, 2).join("."))?.madeAt;
    if (begunAt && clock.now().getTime() - begunAt.getTime() > DAY_MS / 2) {
      rmSync(join(folder, name), { force: true });
    }
  }
}

/** Deletes the oldest until there is that much room, but only those older than one that reads whole. */
async function makeRoom(ctx: KeepingCtx, wantedBytes: number, spared?: string) {
  const folder = backupsFolder(ctx.config);
  let missingBytes = wantedBytes - ctx.freeBytes(folder);
  const older = listKeptBackups(ctx.config).filter(({ name }) => name !== spared);
  const isWorthIt = () =>
    missingBytes > 0 && sumOf(older, ({ sizeBytes }) => sizeBytes) > TRIFLING_BYTES;

  while (isWorthIt()) {
    const newest = older.shift();
    if (newest && (await readBackup({ path: join(folder, newest.name) }).catch(() => null))) break;
  }
  for (const { name, sizeBytes } of older.toReversed()) {
    if (!isWorthIt()) break;
    rmSync(join(folder, name), { force: true });
    older.pop();
    missingBytes -= sizeBytes;
  }
}

/**
 * Saves a backup in the data folder, drops old ones, and gives its path. `inUse` is the path of a
 * backup that must stay, however old it is.
 */
export async function keepBackup(ctx: KeepingCtx, kind: KeptKind, inUse?: string): Promise<string> {
  const folder = backupsFolder(ctx.config);
  const spared = inUse && basename(inUse);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  removeOldDrafts(ctx);
  const likelyBytes = listKeptBackups(ctx.config)[0]?.sizeBytes ?? 0;
  await makeRoom(ctx, WANTED_ROOM_BYTES + likelyBytes, spared);

  const path = join(folder, backupName(ctx.clock.now(), kind));
  await saveBackup(ctx, path, function requireRoom() {
    if (ctx.freeBytes(folder) >= LEAST_ROOM_BYTES) return;
    throw new Error(
      `A backup would leave less than ${formatSpace(LEAST_ROOM_BYTES)} free in ${folder}; free some space or enlarge the disk.`,
    );
  });

  const alike = listKeptBackups(ctx.config).filter((backup) => backup.kind === kind);
  for (const { name } of alike.slice(BACKUPS_KEPT)) {
    if (name !== spared) rmSync(join(folder, name), { force: true });
  }
  await makeRoom(ctx, WANTED_ROOM_BYTES, spared);
  return path;
}

/** Only for the embedded database: a server's has its own keeper, and others may be writing to it. */
export async function backUpBeforeUpgrade(ctx: KeepingCtx): Promise<void> {
  if (ctx.config.databaseUrl) return;
  const level = await migrationLevel(ctx.db);
  if (level > 0 && level < newestLevel()) await keepBackup(ctx, "before-upgrade");
}
