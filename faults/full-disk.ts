import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { checkBookings, openForBusiness } from "./support/agency";
import { isRefused, startServer } from "./support/alongside";
import { apply, cvOf } from "./support/applications";
import { portal } from "./support/owner";
import { smallDisk } from "./support/small-disk";
import type { Trial } from "./trial";

const statusOf = async (url: string) => (await fetch(url)).status;

/** Gives how many were taken before one was refused for want of room. */
async function applyUntilRefused(url: string, cv: File): Promise<number> {
  for (let taken = 0; taken < 100; taken++) {
    const refusal = await apply(url, cv).catch((error: unknown) => error);
    if (!refusal) continue;
    assert(refusal instanceof Error);
    assert.match(refusal.message, /low on disk space/);
    return taken;
  }
  throw new Error("No upload was refused.");
}

export const fullDisk: Trial = async ({ newAgency, isShort }) => {
  const disk = await smallDisk(700);
  const env = { DATA_DIR: join(disk.folder, "data"), LOG_LEVEL: "silent" };
  cpSync((await newAgency()).DATA_DIR ?? "", env.DATA_DIR, { recursive: true });
  const { server, api, cookie, visitors } = await openForBusiness(env);
  const { url } = server;
  const warning = async () =>
    (await api.insights.getQueue({ limit: 50 })).rows.find(({ key }) => key.startsWith("disk:"));
  const cv = cvOf(2);

  assert.equal((await warning())?.key, "disk:low");
  if (isShort) await disk.fillUntilFree(530);
  const taken = await applyUntilRefused(url, cv);
  assert(taken > 0 && disk.freeMegabytes() > 450);
  await visitors.book(url);

  const rounds = isShort ? 1 : 5;
  for (let round = 0; round < rounds; round++) {
    await visitors.during(url, () => disk.fillUntilFree(38));
    const booking = visitors.next();
    const { status, text } = await visitors.attempt(url, booking);
    assert.equal(status, 507, text);
    assert.match(text, /out of disk space/);
    assert.deepEqual([await statusOf(`${url}/healthz`), await statusOf(url)], [503, 200]);
    assert.equal((await warning())?.key, "disk:full");

    disk.makeRoom();
    assert.equal(await statusOf(`${url}/healthz`), 200);
    await visitors.book(url, booking);
  }

  await disk.fillUntilFree(38);
  assert.equal(await statusOf(`${url}/healthz`), 503);
  await server.stop();
  await isRefused(["start"], env, /too full to run on.*not damaged/);

  disk.makeRoom();
  const restarted = await startServer(env);
  const { applications } = portal(restarted.url, cookie).assistants;
  const { items } = await applications.list({});
  assert.equal(items.length, taken);
  for (const { id } of items) {
    assert.deepEqual(
      await (await applications.getCv({ id })).arrayBuffer(),
      await cv.arrayBuffer(),
    );
  }
  await restarted.stop();
  await checkBookings(env, visitors);
  disk.remove();
  return `${taken} CVs taken before uploads stopped, all whole; full ${rounds + 1} times, serving pages and refusing writes; ${visitors.acknowledged.length} acknowledged bookings, all whole`;
};
