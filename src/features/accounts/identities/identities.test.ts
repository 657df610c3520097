import { expect, onTestFinished, test } from "vitest";
import { createTestAgency, TEST_PASSWORD as password } from "~/testing/agency";
import { startIdentityProvider } from "~/testing/identity-provider";
import { enrollApp } from "~/testing/two-step";
import { credentials, users } from "../tables.server";

const APP = "http://localhost:3000";

async function agencyWithProvider() {
  const provider = await startIdentityProvider();
  onTestFinished(provider.close);
  provider.admit(APP);
  const agency = await createTestAgency({ env: { ...provider.env, LOG_LEVEL: "silent" } });

  /** Goes to the provider and back, and says where the browser is sent then. */
  async function roundTrip(caller, route, account, returning = caller) {
    const { body } = await caller.json("POST", `/api/auth/${route}`, { password });
    const reply = await returning.fetch(await provider.signInAs(account, body.url));
    return reply.headers.get("location").replace(APP, "");
  }
  async function signInAs(account) {
    const caller = agency.visitor();
    const landing = await roundTrip(caller, "sign-in/social", account);
    return { landing, name: (await caller.rpc.accounts.me().catch(() => null))?.name };
  }
  return { ...agency, roundTrip, signInAs };
}

test("an identity signs in only between linking and unlinking, and never makes an account", async () => {
  const { addAdmin, addVa, roundTrip, signInAs, ctx } = await agencyWithProvider();
  const [admin, va] = [await addAdmin(), await addVa()];

  expect(await signInAs("stranger")).toEqual({ landing: "/admin-auth?error=signup_disabled" });
  expect(await signInAs("maren")).toEqual({ landing: "/admin-auth?error=account_not_linked" });
  expect(await ctx.db.$count(users)).toBe(2);

  const caller = await admin.signIn();
  expect((await caller.json("POST", "/api/auth/link-social", { password: "a guess" })).status).toBe(
    400,
  );
  for (let n = 0; n < 2; n++)
    expect(await roundTrip(caller, "link-social", "holt")).toBe("/admin/account");
  expect(await signInAs("holt")).toEqual({ landing: "/admin-auth", name: "Maren Holt" });
  for (const { accessToken, idToken } of await ctx.db.select().from(credentials)) {
    expect([accessToken, idToken]).toEqual([null, null]);
  }
  expect(await roundTrip(await va.signIn(), "link-social", "holt")).toBe(
    "/va/account?error=account_already_linked_to_different_user",
  );

  const linked = await admin.api.accounts.identities.list();
  expect(linked).toMatchObject([{ email: "holt@example.com" }]);
  await expect(va.api.accounts.identities.unlink(linked[0])).rejects.toMatchObject({ status: 404 });
  await admin.api.accounts.identities.unlink(linked[0]);
  expect((await signInAs("holt")).name).toBeUndefined();
});

test("identities that have no email each sign in as the person who linked them", async () => {
  const { addAdmin, addVa, roundTrip, signInAs, ctx } = await agencyWithProvider();
  const [admin, va] = [await addAdmin(), await addVa()];
  await roundTrip(await admin.signIn(), "link-social", "no-email-1");
  await roundTrip(await va.signIn(), "link-social", "no-email-2");

  expect((await signInAs("no-email-1")).name).toBe("Maren Holt");
  expect((await signInAs("no-email-2")).name).toBe("Inés Montoya");
  expect(await signInAs("no-email-3")).toEqual({ landing: "/admin-auth?error=signup_disabled" });
  expect(await admin.api.accounts.identities.list()).toMatchObject([{ email: null }]);
  expect(await ctx.db.select({ email: users.email }).from(users).orderBy(users.email)).toEqual([
    { email: va.email },
    { email: admin.email },
  ]);
});

test("an identity skips no second step, lets no deactivated person in, and returns to one browser", async () => {
  const { addAdmin, roundTrip, signInAs, visitor, ctx } = await agencyWithProvider();
  const [maren, ada] = [await addAdmin(), await addAdmin("Ada Park", "ada@example.com")];
  await roundTrip(await maren.signIn(), "link-social", "maren");
  await roundTrip(await ada.signIn(), "link-social", "ada");
  expect(await roundTrip(visitor(), "sign-in/social", "ada", visitor())).toContain("error=state");

  await enrollApp(maren.api, password, ctx.clock.now());
  await maren.api.accounts.twoStep.requireOfAdmins({ isRequired: true });
  expect(await signInAs("maren")).toEqual({ landing: "/admin-auth" });
  expect(await signInAs("ada")).toEqual({ landing: "/admin-auth" });

  await maren.api.team.deactivate({ id: ada.userId });
  expect((await signInAs("ada")).landing).toContain("error=FORBIDDEN");
});

test("while the provider is down passwords work, and it is asked again later", async () => {
  const provider = await startIdentityProvider();
  onTestFinished(provider.close);
  const agency = await createTestAgency({ env: { ...provider.env, LOG_LEVEL: "silent" } });
  const begin = () => agency.visitor().json("POST", "/api/auth/sign-in/social", {});

  expect((await begin()).body.message).toBe("Example ID isn’t responding. Try again in a moment.");
  await (await agency.addAdmin()).signIn();
  provider.admit(APP);
  expect((await begin()).status).toBe(200);
});
