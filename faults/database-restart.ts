import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { OUTAGE_MESSAGE } from "~/platform/db/outage.server";
import { startSmtpServer } from "~/testing/smtp";
import { checkBookings, openForBusiness } from "./support/agency";
import { watchBell } from "./support/owner";
import { until } from "./support/until";
import { momentOf, type Trial } from "./trial";

export const databaseRestart: Trial = async ({ newAgency, postgres, isShort }) => {
  const rounds = isShort ? 2 : 20;
  const smtp = await startSmtpServer();
  const env = { ...(await newAgency()), SMTP_URL: smtp.url };
  const { server, cookie, visitors } = await openForBusiness(env);
  const statusOf = async (path: string) => {
    const response = await fetch(server.url + path, { headers: { cookie } });
    await response.arrayBuffer();
    return response.status;
  };

  for (let round = 1; round <= rounds; round++) {
    await visitors.during(server.url, async () => {
      await setTimeout(momentOf(round, 500));
      await postgres.stop(round % 2 === 0 ? "immediate" : "fast");
      try {
        assert.equal(await statusOf("/healthz"), 503);
        assert.equal(await statusOf("/api/v1/clients"), 503);
        assert((await statusOf("/book-assessment")) >= 500);
        // Once, for longer than any of the job queue's timers takes to come round.
        await setTimeout(round === 3 ? 130_000 : 300);
      } finally {
        await postgres.start();
      }
      await until("it is healthy again", async () => (await statusOf("/healthz")) === 200);
    });
  }

  const refused = visitors.failed.splice(0);
  const unclear = refused.filter(
    ({ status, text }) => status !== 503 || !text.includes(OUTAGE_MESSAGE),
  );
  assert.deepEqual(unclear.slice(0, 3), []);

  const bell = await watchBell(server.url, cookie);
  await until("a booking rings the bell again", async () => {
    await visitors.book(server.url);
    await setTimeout(250);
    return bell.rings() > 0;
  });
  const { email } = await visitors.book(server.url);
  await until("mail is sent again", () => smtp.receivedBy(email).length === 1);
  await server.stop();
  await smtp.close();
  await checkBookings(env, visitors);
  return `${rounds} restarts, half of them crashes; ${refused.length} bookings told to try again (503); ${visitors.acknowledged.length} acknowledged, all whole; bell and mail came back`;
};
