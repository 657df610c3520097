import assert from "node:assert/strict";
import { join } from "node:path";
import { startSmtpServer } from "~/testing/smtp";
import { checkBookings, openForBusiness, query } from "./support/agency";
import { isRefused, succeeds } from "./support/alongside";
import { scratchFolder } from "./support/clean-up";
import { createOwner, watchBell } from "./support/owner";
import { startPgBouncer } from "./support/pgbouncer";
import { until } from "./support/until";
import type { Trial } from "./trial";

/** An agency lives behind PgBouncer from its first migration to a restore. */
export const pooler: Trial = async ({ postgres }) => {
  const direct = await postgres.createDatabase();
  const smtp = await startSmtpServer();
  const bySession = await startPgBouncer(direct, "session");
  const env = { DATA_DIR: scratchFolder(), DATABASE_URL: bySession.url, SMTP_URL: smtp.url };
  await createOwner(env);
  const settings = await query(
    env,
    "select name, setting from pg_settings where name in ('TimeZone', 'jit') order by setting",
  );
  assert.deepEqual(settings, [
    { name: "TimeZone", setting: "UTC" },
    { name: "jit", setting: "off" },
  ]);

  const { server, cookie, visitors } = await openForBusiness(env);
  const bell = await watchBell(server.url, cookie);
  const { email } = await visitors.book(server.url);
  await until("the booking rings the bell", () => bell.rings() > 0);
  await until("a job sends its mail", () => smtp.receivedBy(email).length === 1);

  const backup = join(scratchFolder(), "backup");
  await succeeds(["backup", backup], env);
  await isRefused(["restore", backup, "--replace"], env, /^Another Alongside process/);
  await server.stop();
  // The pooler keeps the stopped server's connections open, and they must not count as a process.
  await succeeds(["restore", backup, "--replace"], env);
  await checkBookings(env, visitors);

  const byTransaction = await startPgBouncer(direct, "transaction");
  const mistaken = { ...env, DATABASE_URL: byTransaction.url };
  await isRefused(["start"], mistaken, /pooler in transaction mode.*use session mode/);
  await Promise.all([bySession.stop(), byTransaction.stop(), smtp.close()]);
  return "migrated, booked, rang the bell, mailed, backed up and restored in session mode; transaction mode refused in one sentence";
};
