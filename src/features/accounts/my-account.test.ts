import { createPublicKey, verify } from "node:crypto";
import { expect, test } from "vitest";
import { createTestAgency, TEST_PASSWORD as password } from "~/testing/agency";
import { describeDevice } from "./devices";
import { recordActivity } from "./sessions.server";

const isIn = (caller) =>
  caller.rpc.accounts.me().then(
    () => true,
    () => false,
  );

test("staff see their own sessions, and end one or all the others, but nobody else's", async () => {
  const agency = await createTestAgency();
  const va = await agency.addVa();
  const admin = await (await agency.addAdmin()).signIn();
  const here = await va.signIn();
  const laptop = await agency.visitor("203.0.113.9").signIn(va.email, password);
  const phone = await va.signIn();

  const sessions = await here.rpc.accounts.listSessions();
  expect(sessions.map(({ isCurrent }) => isCurrent)).toEqual([true, false, false]);
  await admin.rpc.accounts.signOutElsewhere(sessions[0]);
  await here.rpc.accounts.signOutElsewhere(
    sessions.find(({ address }) => address === "203.0.113.9"),
  );
  expect(await Promise.all([here, laptop, phone].map(isIn))).toEqual([true, false, true]);

  await here.rpc.accounts.signOutElsewhere({});
  expect(await Promise.all([here, phone, admin].map(isIn))).toEqual([true, false, true]);

  await here.signIn(va.email, password);
  expect(await here.rpc.accounts.listSessions()).toHaveLength(1);
  await admin.rpc.team.signOut({ id: va.userId });
  expect(await isIn(here)).toBe(false);
});

test("use renews a session, until it is seven days old", async () => {
  const agency = await createTestAgency();
  const va = await agency.addVa();
  const caller = await va.signIn();
  const [{ id: sessionId }] = await caller.rpc.accounts.listSessions();

  agency.advance(7 * 86_400_000 - 1);
  await recordActivity({ ...va.ctx, actor: { ...va.ctx.actor, sessionId } });
  expect(await isIn(caller)).toBe(true);
  agency.advance(1);
  expect(await isIn(caller)).toBe(false);
});

test("a new password takes the old one, ends other sessions, and is confirmed by email", async () => {
  const agency = await createTestAgency();
  const admin = await agency.addAdmin();
  const [here, elsewhere] = [await admin.signIn(), await admin.signIn()];
  const change = (changes) =>
    here.rpc.accounts.changePassword({ password, newPassword: "quite another one", ...changes });

  await expect(change({ password: "a guess" })).rejects.toThrow(
    "password: This password is incorrect",
  );
  await expect(change({ newPassword: "qwertyuiop" })).rejects.toThrow(
    "newPassword: This password is too common",
  );
  await expect(change({ newPassword: "Alongside-2027!" })).rejects.toThrow(
    "This password is too common",
  );
  await change();

  expect([await isIn(here), await isIn(elsewhere)]).toEqual([true, false]);
  await agency.visitor().signIn(admin.email, "quite another one");
  expect((await admin.api.settings.listOutbox({})).items).toMatchObject([
    { toAddress: "maren@example.com", subject: "Your password was changed" },
  ]);
});

test("the published key verifies a five-minute token, which opens nothing of ours", async () => {
  const agency = await createTestAgency();
  const va = await agency.addVa();
  const { token } = (await (await va.signIn()).json("GET", "/api/auth/token")).body;
  const { keys } = (await agency.visitor().json("GET", "/.well-known/jwks.json")).body;

  const [header, claims, signature] = token.split(".");
  const read = (part) => JSON.parse(Buffer.from(part, "base64url"));
  const key = createPublicKey({
    key: keys.find(({ kid }) => kid === read(header).kid),
    format: "jwk",
  });
  expect(
    verify(null, Buffer.from(`${header}.${claims}`), key, Buffer.from(signature, "base64url")),
  ).toBe(true);
  expect(read(claims)).toMatchObject({
    iss: "http://localhost:3000",
    sub: va.userId,
    role: "va",
    iat: 1803902400,
    exp: 1803902700,
  });
  expect(keys[0]).not.toHaveProperty("d");
  const headers = { authorization: `Bearer ${token}` };
  expect((await agency.visitor().fetch("/api/v1/clients", { headers })).status).toBe(401);
});

test.each([
  [
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1",
    "Safari on iPhone",
  ],
  ["Mozilla/5.0 (Windows NT 10.0) Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0", "Edge on Windows"],
  ["curl/8.5.0", "A script or an unknown browser"],
])("%s is %s", (userAgent, device) => {
  expect(describeDevice(userAgent).device).toBe(device);
});
