import { expect, onTestFinished, test } from "vitest";
import { deliverMailJob } from "~/features/notifications/jobs.server";
import { mailServer } from "~/features/settings/tables.server";
import { createTestAgency } from "~/testing/agency";
import { bookingForm } from "~/testing/booking";
import { startSmtpServer } from "~/testing/smtp";
import { encrypt } from "../secrets.server";
import { connectTo, isLoopback } from "./smtp.server";

/** It is no loopback address, yet it reaches the test's own server on this machine. */
const ELSEWHERE = "0.0.0.0";

async function startServer(offersTls: boolean) {
  const smtp = await startSmtpServer({ user: "maren", pass: "secret" }, 0, { offersTls });
  onTestFinished(() => smtp.close());
  const signIn = (host: string, options = "") =>
    connectTo({
      connection: { url: `smtp://maren:secret@${host}:${smtp.port}${options}` },
    }).verify();
  return { ...smtp, signIn };
}

test("only this machine's own names are loopback", () => {
  const own = ["localhost", "LOCALHOST", "127.0.0.1", "127.8.0.1", "::1", "::ffff:127.0.0.1"];
  const others = ["127.0.0.1.example.com", "localhost.example.com", "192.0.2.1", "mail", ELSEWHERE];

  expect([...own, ...others].filter(isLoopback)).toEqual(own);
});

test("a server without TLS hears a password only on loopback, whatever the address asks", async () => {
  const { signIn, seen } = await startServer(false);

  for (const options of ["", "?requireTLS=false", "?ignoreTLS=true", "?opportunisticTLS=true"]) {
    await expect(signIn(ELSEWHERE, options)).rejects.toMatchObject({ code: "ETLS" });
  }
  expect(seen.signIns).toEqual([]);

  await signIn("127.0.0.1");
  expect(seen.signIns).toEqual([{ isEncrypted: false }]);
});

test("a server with TLS hears the password encrypted, if its certificate is trusted", async () => {
  const { signIn, seen } = await startServer(true);

  await expect(signIn(ELSEWHERE)).rejects.toThrow("certificate");
  await signIn(ELSEWHERE, "?ignoreTLS=true&tls.rejectUnauthorized=false");

  expect(seen.signIns).toEqual([{ isEncrypted: true }]);
});

test("a server that takes no password needs no TLS", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());

  const url = `smtp://${ELSEWHERE}:${smtp.port}`;
  expect(await connectTo({ connection: { url } }).verify()).toBe(true);
});

test("Settings refuses a password without TLS, and one saved earlier holds the mail", async () => {
  const { port, seen } = await startServer(false);
  const { ctx, api: site, addAdmin } = await createTestAgency();
  const { settings } = (await addAdmin()).api;
  const details = {
    ...{ host: ELSEWHERE, port, security: "none" as const },
    ...{ username: "maren", fromAddress: "hello@example.com" },
  };

  await expect(settings.connectMail({ ...details, password: "secret" })).rejects.toMatchObject({
    data: { fields: { security: expect.stringContaining("Choose STARTTLS or TLS") } },
  });
  await ctx.db
    .insert(mailServer)
    .values({ ...details, encryptedPassword: encrypt(ctx.secret, "secret") });
  await site.booking.assessments.book(bookingForm);
  await deliverMailJob.run(ctx);

  expect(seen).toEqual({ connections: 1, signIns: [] });
  expect((await settings.getMailSettings()).hold).toMatchObject({
    waiting: 2,
    reason: expect.stringContaining("offers no secure connection"),
  });
});
