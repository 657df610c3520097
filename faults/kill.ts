import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { checkBookings, openForBusiness } from "./support/agency";
import { launch, startServer } from "./support/alongside";
import { freePort } from "./support/free-port";
import { momentOf, type Trial } from "./trial";

export const kill: Trial = async ({ newAgency, isShort }) => {
  const rounds = isShort ? 2 : 20;
  const env = await newAgency();
  const { visitors, ...opened } = await openForBusiness(env);
  let { server } = opened;
  let killedStarts = 0;

  for (let round = 1; round <= rounds; round++) {
    await visitors.during(server.url, () => setTimeout(momentOf(round, 1500)).then(server.kill));
    const began = performance.now();
    server = await startServer(env);
    if (round % 4 !== 0) continue;

    // A start recovers from the last crash, so it must survive one too.
    const startMs = performance.now() - began;
    await server.kill();
    const starting = launch(["start"], { ...env, PORT: String(await freePort()) });
    await setTimeout(startMs / 2 + momentOf(round, startMs / 2)).then(starting.kill);
    killedStarts++;
    server = await startServer(env);
  }

  const acknowledged = visitors.acknowledged.length;
  const unanswered = visitors.failed.splice(0);
  assert.deepEqual(
    unanswered.filter(({ status }) => status !== 0),
    [],
  );
  // Whoever got no answer sends her form again, and must end up with exactly one booking.
  for (const { booking } of unanswered) await visitors.book(server.url, booking);
  await server.stop();
  await checkBookings(env, visitors);

  return `${rounds} kills in mid-stream and ${killedStarts} during a start; ${acknowledged} acknowledged bookings, all whole; ${unanswered.length} unanswered, each saved once when sent again`;
};
