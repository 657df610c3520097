import { renameSync, rmSync } from "node:fs";
import { DrizzleQueryError, sql } from "drizzle-orm";
import type { Db } from "~/platform/db/database.server";
import { migrateTo, migrationLevel, newestLevel } from "~/platform/db/migrate.server";
import { isSharedNow } from "~/platform/db/postgres.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { watchTables } from "~/platform/live/triggers.server";
import { draftSecret, findSecret, loadSecret, secretPath } from "~/platform/secrets.server";
import { auditEntries, restores } from "~/platform/tables.server";
import { dropEverything, listTables } from "./catalogue.server";
import type { Header } from "./file/format.server";
import type { BackupFile } from "./file/read.server";
import { keepBackup, type KeepingCtx } from "./keep-backups.server";
import { loadRows } from "./load-rows.server";

type RestoreCtx = Omit<KeepingCtx, "secret">;

/** `header` is what `readBackup` gave, which has thereby checked the whole file. */
type Restore = { file: BackupFile; header: Header; replace?: boolean };

/** A database that was only ever started has nothing to lose. */
async function holdsAnAgency(db: Db): Promise<boolean> {
  const names = (await listTables(db)).map(({ name }) => name);
  if (names.length === 0) return false;
  if (!names.includes("outbox") || (await migrationLevel(db)) === 0) {
    throw new Error("This database contains another program’s tables; restore into an empty one.");
  }
  const { rows } = await db.execute(
    sql`select 1 where exists (select from users) or exists (select from clients)`,
  );
  return rows.length > 0;
}

function rebuild(outerCtx: RestoreCtx, { file, header }: Restore) {
  return inTransaction(outerCtx, async ({ db, clock }) => {
    await db.execute(sql`set local statement_timeout = 0`);
    await dropEverything(db);
    await migrateTo(db, header.level);
    const leftOut = await loadRows(db, file, header);
    await migrateTo(db, newestLevel());
    await watchTables(db);

    const [backupMadeAt, now] = [new Date(header.madeAt), clock.now()];
    await db.insert(restores).values({ backupMadeAt, restoredAt: now });
    await db
      .insert(auditEntries)
      .values({ action: "backup.restored", details: { backupMadeAt }, createdAt: now });
    for (const { name } of await listTables(db)) {
      await db.execute(sql`analyze public.${sql.identifier(name)}`);
    }
    return leftOut;
  }).catch((error: unknown) => {
    // Drizzle's own message would print the rows that it was sending.
    if (!(error instanceof DrizzleQueryError)) throw error;
    const reason = error.cause?.message ?? "no reason given";
    throw new Error(`The database rejected the backup, so nothing was changed (${reason}).`);
  });
}

/** Makes the database what the backup says, in one transaction, and takes on the backup's secret. */
export async function restoreBackup(ctx: RestoreCtx, restore: Restore) {
  const { config, db } = ctx;
  if (config.databaseUrl && (await isSharedNow(db))) {
    throw new Error("Another Alongside process is using this database; stop it first.");
  }
  const isOccupied = await holdsAnAgency(db);
  if (isOccupied && !restore.replace) {
    throw new Error(
      "This database already contains an agency; restore into an empty one, or add --replace.",
    );
  }
  const replacedCopy = isOccupied
    ? await keepBackup({ ...ctx, secret: loadSecret(config) }, "before-restore", restore.file.path)
    : undefined;

  const { secret } = restore.header;
  // Written first, so that a folder which cannot take it stops the restore before it begins.
  const draft = findSecret(config) === secret ? undefined : draftSecret(config, secret);
  try {
    const leftOut = await rebuild(ctx, restore);
    if (draft) renameSync(draft, secretPath(config));
    return { leftOut, replacedCopy, hasOtherSecret: findSecret(config) !== secret };
  } finally {
    if (draft) rmSync(draft, { force: true });
  }
}
