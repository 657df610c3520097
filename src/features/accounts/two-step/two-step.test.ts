import { expect, onTestFinished, test } from "vitest";
import { createTestAgency, TEST_PASSWORD as password } from "~/testing/agency";
import { startTwilio } from "~/testing/twilio";
import { appCode, enrollApp } from "~/testing/two-step";
import { createAdmin } from "~/workflows/staff/create-admin.server";
import { issueInvitation, openVaAccount } from "../index.server";
import { backupCodes, secondFactors } from "../tables.server";
import { findStep, keyUri } from "./totp.server";

const MINUTE = 60_000;
const refused = (status) => expect.objectContaining({ status });
const isIn = async (caller) => (await caller.fetch("/rpc/accounts/me", { method: "POST" })).ok;
const pass = (caller, source, code) => caller.rpc.accounts.secondStep.pass({ source, code });

async function adminWithApp() {
  const agency = await createTestAgency();
  const admin = await agency.addAdmin();
  const { key, backupCodes } = await enrollApp(admin.api, password, agency.ctx.clock.now());
  agency.advance(MINUTE);
  return { ...agency, admin, key, backupCodes, code: () => appCode(key, agency.ctx.clock.now()) };
}

test.each([
  [59, "287082", 1],
  [1111111109, "081804", 37037036],
  [1111111109 + 30, "081804", 37037036],
  [1111111109 + 60, "081804", undefined],
  [59, "２８７０８２", undefined],
  [20000000000, "353130", 666666666],
])("RFC 6238's key at second %i takes %s as step %s", (second, code, step) => {
  expect(findStep("GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ", code, new Date(second * 1000))).toBe(step);
});

test("a factor stored by version 0.1.0 accepts the same codes, each only once", async () => {
  const { ctx, addAdmin, visitor } = await createTestAgency({ now: "2027-03-01T12:00:00Z" });
  const { userId, email } = await addAdmin();
  await ctx.db.insert(secondFactors).values({
    userId,
    type: "totp",
    isConfirmed: true,
    createdAt: ctx.clock.now(),
    encryptedSecret:
      "M4hM2XocO-I22WSZRCMb4VPA1OEoizIzzbBt_D74g2j6mcNEnt0406P0VIsuH3m4chPysUBj1Q12K7N0",
  });
  async function signsInWith(code) {
    const caller = visitor();
    await caller.json("POST", "/api/auth/sign-in/email", { email, password });
    await pass(caller, "totp", code).catch((error) => expect(error).toEqual(refused(400)));
    return isIn(caller);
  }

  expect(await signsInWith("370493"), "a minute old").toBe(false);
  expect(await signsInWith("595124"), "a minute early").toBe(false);
  expect(await signsInWith("429692"), "30 seconds old").toBe(true);
  expect(await signsInWith("690666"), "current").toBe(true);
  expect(await signsInWith("690666"), "replayed").toBe(false);
  expect(await signsInWith("344621"), "30 seconds early").toBe(true);
});

test("the QR code names the agency without its colon, and the account", () => {
  expect(keyUri("3SIZ5K3J3ZKS6WVY7S457NOIXVY5FIMB", "Oak: Ash & Co", "maren@example.com")).toBe(
    "otpauth://totp/Oak%20Ash%20%26%20Co:maren%40example.com?issuer=Oak%20Ash%20%26%20Co&secret=3SIZ5K3J3ZKS6WVY7S457NOIXVY5FIMB&algorithm=SHA1&digits=6&period=30",
  );
});

test("a password alone opens nothing, and cannot bring a second step of its own", async () => {
  const { visitor, code } = await adminWithApp();
  const caller = visitor();

  expect(
    await caller.json("POST", "/api/auth/sign-in/email", { email: "maren@example.com", password }),
  ).toEqual({ status: 200, body: { secondStep: "code" } });

  for (const path of ["/api/v1/clients", "/api/live", "/api/auth/token"]) {
    expect((await caller.fetch(path)).status, path).toBe(401);
  }
  expect((await caller.json("GET", "/api/auth/get-session")).body).toBeNull();
  const app = { type: "totp", password };
  await expect(caller.rpc.accounts.secondStep.begin(app)).rejects.toEqual(refused(409));
  await expect(caller.rpc.accounts.twoStep.begin(app)).rejects.toEqual(refused(401));

  await pass(caller, "totp", code().replace(/^.../, "$& "));
  expect(await isIn(caller)).toBe(true);
});

test("a code works once, even for two who send it together, and no secret is stored bare", async () => {
  const { admin, code, key, backupCodes: codes, ctx } = await adminWithApp();

  for (const [source, given] of [
    ["totp", code()],
    ["backup", codes[0].toLowerCase()],
  ]) {
    const callers = [await admin.signIn(), await admin.signIn()];
    await Promise.allSettled(callers.map((caller) => pass(caller, source, given)));
    expect((await Promise.all(callers.map(isIn))).sort(), source).toEqual([false, true]);
  }

  expect(await admin.api.accounts.twoStep.get()).toMatchObject({ backupCodesLeft: 9 });
  const stored = JSON.stringify([
    await ctx.db.select().from(secondFactors),
    await ctx.db.select().from(backupCodes),
  ]);
  expect(stored).not.toContain(key);
  expect(stored).not.toContain(codes[1].slice(0, 5));
});

test("five wrong codes stop the app for 15 minutes in any session, but not backup codes", async () => {
  const { admin, code, backupCodes, advance } = await adminWithApp();
  const guesser = await admin.signIn();
  for (let n = 0; n < 5; n++)
    await expect(pass(guesser, "totp", "000000")).rejects.toEqual(refused(400));

  const caller = await admin.signIn();
  await expect(pass(caller, "totp", code())).rejects.toEqual(refused(429));
  await pass(caller, "backup", backupCodes[0]);
  expect((await caller.rpc.accounts.listSessions()).map(({ isHalfway }) => isHalfway)).toEqual([
    false,
    true,
  ]);

  advance(15 * MINUTE);
  await pass(guesser, "totp", code());
});

test("changing the second step takes the password, and new backup codes void the old", async () => {
  const { admin, backupCodes } = await adminWithApp();
  const { twoStep } = admin.api.accounts;

  for (const change of [twoStep.begin, twoStep.remove, twoStep.renewBackupCodes]) {
    await expect(change({ type: "totp", password: "a guess" })).rejects.toMatchObject({
      data: { fields: { password: "This password is incorrect" } },
    });
  }
  await twoStep.renewBackupCodes({ password });
  await expect(pass(await admin.signIn(), "backup", backupCodes[0])).rejects.toEqual(refused(400));

  await twoStep.remove({ type: "totp", password });
  expect(await twoStep.get()).toEqual({
    factors: [],
    backupCodesLeft: 0,
    canText: false,
    isRequired: false,
  });
  expect(await isIn(await admin.signIn())).toBe(true);
});

test("once it is required, an admin without one must enroll before anything else", async () => {
  const { admin, addAdmin, addVa, ctx } = await adminWithApp();
  const ada = await addAdmin("Ada Park", "ada@example.com");
  const earlier = await ada.signIn();
  await expect(ada.api.accounts.twoStep.requireOfAdmins({ isRequired: true })).rejects.toEqual(
    refused(409),
  );

  await admin.api.accounts.twoStep.requireOfAdmins({ isRequired: true });

  await expect(earlier.rpc.accounts.secondStep.begin({ type: "totp" })).rejects.toEqual(
    refused(409),
  );
  const caller = await ada.signIn();
  expect([await isIn(earlier), await isIn(caller)]).toEqual([false, false]);
  const { key } = await caller.rpc.accounts.secondStep.begin({ type: "totp" });
  await caller.rpc.accounts.secondStep.confirm({
    type: "totp",
    code: appCode(key, ctx.clock.now()),
  });
  await expect(caller.rpc.accounts.twoStep.remove({ type: "totp", password })).rejects.toEqual(
    refused(409),
  );
  expect(await caller.rpc.accounts.twoStep.get()).toMatchObject({ factors: [{ type: "totp" }] });
  expect(await isIn(await (await addVa()).signIn())).toBe(true);
});

test("required of assistants, it ends their sessions and binds a newcomer's first sign-in, but no admin", async () => {
  const { api, ctx, addAdmin, addVa, visitor } = await createTestAgency();
  const admin = await addAdmin();
  const earlier = await (await addVa()).signIn();
  const { userId } = await openVaAccount(ctx, { name: "Bea Lund", email: "bea@example.com" });
  const { url } = await issueInvitation(ctx, userId);

  await admin.api.accounts.twoStep.requireOfAssistants({ isRequired: true });

  await expect(earlier.rpc.accounts.secondStep.begin({ type: "totp" })).rejects.toEqual(
    refused(409),
  );
  await api.accounts.acceptInvitation({ token: url.split("=")[1], password });
  const caller = await visitor().signIn("bea@example.com", password);
  expect([await isIn(earlier), await isIn(caller), await isIn(await admin.signIn())]).toEqual([
    false,
    false,
    true,
  ]);
  const { secondStep, twoStep } = caller.rpc.accounts;
  const { key } = await secondStep.begin({ type: "totp" });
  await secondStep.confirm({ type: "totp", code: appCode(key, ctx.clock.now()) });
  expect(await twoStep.get()).toMatchObject({ isRequired: true });
  await expect(twoStep.remove({ type: "totp", password })).rejects.toEqual(refused(409));

  await admin.api.accounts.twoStep.requireOfAssistants({ isRequired: false });
  await twoStep.remove({ type: "totp", password });
  expect(await isIn(await visitor().signIn("bea@example.com", password))).toBe(true);
});

test("a colleague or create-admin can reset it, and the account's owner cannot", async () => {
  const { admin, addAdmin, ctx } = await adminWithApp();
  const ada = await addAdmin("Ada Park", "ada@example.com");
  await expect(admin.api.team.resetSecondStep({ id: admin.userId.toUpperCase() })).rejects.toEqual(
    refused(409),
  );

  await ada.api.team.resetSecondStep({ id: admin.userId });
  expect(await isIn(await admin.signIn())).toBe(true);

  await enrollApp(admin.api, password, ctx.clock.now());
  await createAdmin(ctx, { name: admin.name, email: admin.email, password });
  expect(await isIn(await admin.signIn())).toBe(true);
});

test("without Twilio a phone is not offered", async () => {
  const { api } = await (await createTestAgency()).addVa();
  await expect(
    api.accounts.twoStep.begin({ type: "phone", phone: "202 555 0143", password }),
  ).rejects.toEqual(refused(409));
});

test("a texted code works once, for ten minutes, and only five are sent in an hour", async () => {
  const twilio = await startTwilio();
  onTestFinished(twilio.close);
  const agency = await createTestAgency({ env: twilio.env });
  const va = await agency.addVa();
  const begin = (phone) => va.api.accounts.twoStep.begin({ type: "phone", phone, password });

  await expect(begin("12")).rejects.toEqual(refused(400));
  await expect(begin("+15005550009")).rejects.toThrow(
    "A text message cannot be sent to that number.",
  );
  await begin("(202) 555-0143");
  expect(twilio.sent).toEqual([
    {
      To: "+12025550143",
      From: "+12025550100",
      Body: `${twilio.lastCode()} is your Alongside sign-in code. It works for 10 minutes.`,
    },
  ]);
  await va.api.accounts.twoStep.confirm({ type: "phone", code: twilio.lastCode() });

  const caller = await va.signIn();
  const { textCode } = caller.rpc.accounts.secondStep;
  await expect(pass(caller, "phone", twilio.lastCode())).rejects.toEqual(refused(400));
  await textCode();
  agency.advance(10 * MINUTE);
  await expect(pass(caller, "phone", twilio.lastCode())).rejects.toEqual(refused(400));
  await textCode();
  await textCode();
  await expect(textCode()).rejects.toEqual(refused(429));
  agency.advance(10 * MINUTE - 1);
  await expect(pass(await va.signIn(), "phone", twilio.lastCode())).rejects.toEqual(refused(400));
  await pass(caller, "phone", twilio.lastCode());
  expect(await isIn(caller)).toBe(true);
});
