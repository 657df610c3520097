import assert from "node:assert/strict";
import { startSmtpServer } from "~/testing/smtp";
import { openForBusiness, query } from "./support/agency";
import { until } from "./support/until";
import type { Trial } from "./trial";

export const mailOutage: Trial = async ({ newAgency, isShort }) => {
  const count = isShort ? 3 : 20;
  const lost = await startSmtpServer();
  const env = { ...(await newAgency()), SMTP_URL: lost.url };
  const { server, api, visitors } = await openForBusiness(env);
  await lost.close();

  for (let n = 0; n < count; n++) await visitors.book(server.url);
  await until("every mail has been tried", async () => {
    const { waiting, troubled } = await api.settings.getMailHealth();
    return waiting >= count && troubled === waiting;
  });
  const { items } = await api.settings.listOutbox({ cursor: null });
  assert.match(items[0]?.lastError ?? "", /^The email server could not be reached/);
  const { waiting } = await api.settings.getMailHealth();

  const smtp = await startSmtpServer(undefined, lost.port);
  if (isShort) {
    // Left alone, the next attempt takes up to two minutes to come.
    await query(env, "update outbox set next_attempt_at = now()");
    await visitors.book(server.url);
  }
  await until(
    "the outbox is empty",
    async () => (await api.settings.getMailHealth()).waiting === 0,
  );
  await server.stop();
  await smtp.close();

  for (const { email } of visitors.acknowledged) assert.equal(smtp.receivedBy(email).length, 1);
  assert.equal(new Set(smtp.received.map((mail) => mail.messageId)).size, smtp.received.length);
  return `${count} bookings taken while SMTP was down; ${waiting} mails waited with the reason shown, then each arrived once`;
};
