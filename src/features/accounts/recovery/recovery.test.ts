import { solveChallenge } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import { expect, test } from "vitest";
import { createTestAgency, TEST_PASSWORD } from "~/testing/agency";
import { createMailingAgency } from "~/testing/booking";
import { enrollApp } from "~/testing/two-step";

const password = "a brand new password";
const tokenIn = (text) => /reset-password\?token=([\w-]+)/.exec(text)[1];

async function solve(api) {
  const challenge = await api.accounts.recovery.getChallenge();
  // No answer is lower, and starting here keeps the test short.
  return { challenge, solution: await solveChallenge({ challenge, deriveKey, counterStart: 200 }) };
}

test("a known and an unknown address get one answer; only the first gets a link, which the outbox hides", async () => {
  const { api, admin, visitor, deliver, smtp } = await createMailingAgency();
  const earlier = await admin.signIn();
  const ask = async (email) =>
    visitor().json("POST", "/rpc/accounts/recovery/request", {
      json: { email, captcha: await solve(api) },
    });

  const known = await ask("Maren@example.com");
  expect(known.status).toBe(200);
  expect(await ask("nobody@example.com")).toEqual(known);
  await deliver();

  expect(smtp.received).toMatchObject([{ recipients: ["maren@example.com"] }]);
  const [mail] = (await admin.api.settings.listOutbox({})).items;
  expect(await admin.api.settings.getMail(mail)).toMatchObject({ text: null });

  const token = tokenIn(smtp.received[0].text);
  const outcomes = await Promise.allSettled(
    [1, 2].map(() => api.accounts.recovery.reset({ token, password })),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(earlier.rpc.accounts.me()).rejects.toMatchObject({ status: 401 });
  await expect(admin.signIn()).rejects.toThrow("401");
  await visitor().signIn(admin.email, password);
});

test("a captcha must be solved, ours, fresh and unused", async () => {
  const { api, advance } = await createTestAgency();
  const { challenge, solution } = await solve(api);
  const ask = (captcha) =>
    api.accounts.recovery.request({ email: "nobody@example.com", captcha }).then(
      () => 200,
      (error) => error.status,
    );
  const easier = { ...challenge, parameters: { ...challenge.parameters, keyPrefix: "" } };

  expect(await ask({ challenge, solution: { ...solution, counter: 1 } })).toBe(400);
  expect(await ask({ challenge: easier, solution })).toBe(400);
  expect([await ask({ challenge, solution }), await ask({ challenge, solution })]).toEqual([
    200, 400,
  ]);
  advance(20 * 60_000);
  expect(await ask({ challenge, solution })).toBe(400);
});

test("an admin's link lasts an hour, refuses a common password, and leaves the second step standing", async () => {
  const { api, addAdmin, addVa, advance, visitor, ctx } = await createTestAgency();
  const [admin, va] = [await addAdmin(), await addVa()];
  await enrollApp(va.api, TEST_PASSWORD, ctx.clock.now());
  const issue = async () =>
    tokenIn((await admin.api.team.issueRecoveryLink({ id: va.userId })).url);

  const stale = await issue();
  advance(1);
  const [token, spare] = [await issue(), await issue()];
  advance(3_600_000 - 1);

  expect(await api.accounts.recovery.findHolder({ token: stale })).toBeNull();
  await expect(
    api.accounts.recovery.reset({ token, password: "Password123" }),
  ).rejects.toMatchObject({ status: 400 });
  await api.accounts.recovery.reset({ token, password });
  expect(await api.accounts.recovery.findHolder({ token: spare })).toBeNull();
  const caller = await visitor().signIn(va.email, password);
  await expect(caller.rpc.accounts.me()).rejects.toMatchObject({ status: 401 });
});
