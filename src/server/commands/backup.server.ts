import { createReadStream, existsSync } from "node:fs";
import { embeddedFolder } from "~/platform/db/embedded.server";
import { migrationLevel, newestLevel } from "~/platform/db/migrate.server";
import { freeBytes } from "~/platform/disk/space.server";
import { findSecret, secretPath } from "~/platform/secrets.server";
import { auditEntries, backupRuns } from "~/platform/tables.server";
import { systemClock as clock } from "~/platform/time/clock.server";
import { readBackup } from "~/features/backups/file/read.server";
import { saveBackup } from "~/features/backups/file/write.server";
import { readRecoveryKeys } from "~/features/backups/key/read-key-file.server";
import { restoreBackup } from "~/features/backups/restore-backup.server";
import { currentConfig, withDatabaseAsItIs } from "./lifetime.server";

/** It does not migrate, so that a new release can take the backup before its own upgrade. */
export async function backupCommand(path: string): Promise<void> {
  const config = currentConfig();
  if (!config.databaseUrl && !existsSync(embeddedFolder(config.dataDir))) {
    throw new Error(`There is no database in ${config.dataDir}; set DATA_DIR or DATABASE_URL.`);
  }
  await withDatabaseAsItIs(
    config,
    "download a backup in Settings > Backups instead",
    async ({ db }) => {
      const level = await migrationLevel(db);
      if (level === 0)
        throw new Error("This database contains no agency, so there is nothing to back up.");
      const secret = findSecret(config);
      if (!secret) {
        throw new Error(
          "A backup needs the server’s secret; use the same APP_SECRET or DATA_DIR as the server.",
        );
      }
      const startedAt = clock.now();
      await saveBackup({ db, clock, config, secret }, path);

      if (level !== newestLevel()) return;
      await db.insert(backupRuns).values({ kind: "command", startedAt, finishedAt: clock.now() });
      await db.insert(auditEntries).values({ action: "backup.saved", createdAt: clock.now() });
    },
  );
  console.log(
    `Saved everything to ${path}. The file includes the server’s secret, so keep it private.`,
  );
}

export type RestoreOptions = { replace?: boolean; keyFile?: string; keyStdin?: boolean };

// No option takes the key itself, which would show in the list of processes and the shell's history.
async function keysFrom({ keyFile, keyStdin }: RestoreOptions): Promise<string[]> {
  // Otherwise the key would be printed as the name of a missing file.
  if (/^\s*AGE-SECRET-KEY-1/i.test(keyFile ?? "")) {
    throw new Error("--key-file takes the name of a file; to paste the key, use --key-stdin.");
  }
  if (keyFile) return readRecoveryKeys(createReadStream(keyFile), keyFile);
  if (!keyStdin) return [];
  if (process.stdin.isTTY) console.error("Paste the recovery key, then press Enter and Ctrl+D.");
  return readRecoveryKeys(process.stdin, "standard input");
}

export async function restoreCommand(path: string, options: RestoreOptions) {
  const config = currentConfig();
  const file = { path, keys: await keysFrom(options) };
  // Read through once first, so that a damaged file is refused before any folder is even made.
  const header = await readBackup(file);
  const { leftOut, replacedCopy, hasOtherSecret } = await withDatabaseAsItIs(
    config,
    "stop it and run this again",
    (database) =>
      database.exclusively(() =>
        restoreBackup(
          { db: database.db, clock, config, freeBytes },
          { file, header, replace: options.replace },
        ),
      ),
  );

  console.log(`Restored the backup of ${header.madeAt}.`);
  if (replacedCopy) console.log(`The previous data is saved in ${replacedCopy}.`);
  console.log("Email and billing are paused until an admin signs in and resumes them.");
  if (leftOut.length > 0) {
    console.error(`Skipped because they are not part of Alongside: ${leftOut.join(", ")}.`);
  }
  if (hasOtherSecret) {
    console.error(
      "APP_SECRET is not the backup’s secret, so two-step sign-in and stored passwords and keys " +
        `will not work until you remove it or set it to the value in ${secretPath(config)}.`,
    );
  }
}
