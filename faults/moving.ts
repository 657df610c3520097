import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { givenRecoveryKey } from "~/testing/recovery-key";
import { checkBookings, openForBusiness, query } from "./support/agency";
import { type Environment, isRefused, startServer, succeeds } from "./support/alongside";
import { scratchFolder } from "./support/clean-up";
import { portal } from "./support/owner";
import type { Trial } from "./trial";

/** An agency moves up to PostgreSQL and back by the commands, and makes each mistake on the way. */
export const moving: Trial = async ({ newAgency, postgres }) => {
  const files = scratchFolder();
  const [up, cut, down] = [join(files, "up"), join(files, "cut"), join(files, "down")];
  const embedded = await newAgency();
  const { server, cookie, visitors } = await openForBusiness(embedded);
  for (let n = 0; n < 5; n++) await visitors.book(server.url);
  await isRefused(["start"], embedded, /^Another Alongside process is using the data folder/);
  await isRefused(["backup", up], embedded, /download a backup in Settings/);
  const key = ["--key-file", join(files, "key")] as const;
  writeFileSync(key[1], (await givenRecoveryKey(portal(server.url, cookie))).secretKey);
  const download = await fetch(`${server.url}/admin/backups/now`, { headers: { cookie } });
  writeFileSync(up, Buffer.from(await download.arrayBuffer()));
  await server.stop();

  const hosted: Environment = {
    DATA_DIR: scratchFolder(),
    DATABASE_URL: await postgres.createDatabase(),
  };
  writeFileSync(cut, readFileSync(up).subarray(0, -100));
  await isRefused(["restore", cut, ...key], hosted, /is damaged or incomplete/);
  await succeeds(["restore", up, ...key], hosted);
  const moved = await startServer(hosted);
  // The owner's cookie is signed with the secret, so it works only if the secret was restored too.
  assert(await portal(moved.url, cookie).backups.getPause());
  await visitors.book(moved.url);
  await isRefused(["restore", up, ...key, "--replace"], hosted, /^Another Alongside process/);
  await succeeds(["backup", down], hosted);
  await moved.stop();

  await isRefused(["restore", down], embedded, /already contains an agency/);
  await succeeds(["restore", down, "--replace"], embedded);
  await checkBookings(embedded, visitors);

  await query(hosted, "insert into drizzle.__drizzle_migrations values (default, 'next', 9e15)");
  await isRefused(["start"], hosted, /written by a newer version of Alongside/);
  return `${visitors.acknowledged.length} bookings moved to PostgreSQL and back; 6 mistakes each refused in one sentence`;
};
