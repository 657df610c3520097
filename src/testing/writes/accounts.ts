import { solveChallenge } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import { eq } from "drizzle-orm";
import { onTestFinished } from "vitest";
import { issueFirstAdminLink } from "~/features/accounts/index.server";
import { apiKeys, credentials, users } from "~/features/accounts/tables.server";
import { MINUTE_MS } from "~/platform/time/durations";
import { createTestAgency, TEST_PASSWORD as password } from "../agency";
import { createMailingAgency } from "../booking";
import { startTwilio } from "../twilio";
import { appCode, enrollApp } from "../two-step";
import { first, kept, rowOf, rowsIn, tellsAgain, tokenIn } from "./row";
import { office } from "./scenes";

const newPassword = "another long test password";
const bo = { name: "Bo Lund", email: "bo@example.com" };
const newAdmin = { ...bo, accessLevel: "operations" as const };
const followUp = { title: "Send the plan", dueOn: "2027-03-04" };
const phone = { type: "phone" as const, phone: "202 555 0143", password };

const signedIn = kept(async () => {
  const given = await office();
  return { ...given, browser: (await given.ada.signIn()).rpc };
});

/** Ada has an authenticator app, and owes its code in a second browser. */
const enrolled = kept(async () => {
  const given = await signedIn();
  const { key } = await enrollApp(given.browser, password, given.agency.ctx.clock.now());
  given.agency.advance(MINUTE_MS);
  return { ...given, key, halfway: (await given.ada.signIn()).rpc };
});

/** Ada must set up two-step sign-in before going on. */
const mustEnroll = kept(async () => {
  const given = await office();
  const { rpc } = await given.agency.visitor().signIn("maren@example.com", password);
  await enrollApp(rpc, password, given.agency.ctx.clock.now());
  await rpc.accounts.twoStep.requireOfAdmins({ isRequired: true });
  return { ...given, halfway: (await given.ada.signIn()).rpc };
});

async function withMail() {
  const agency = await createMailingAgency();
  return { agency, owner: agency.admin.api, change: { email: "holt@example.com", password } };
}

async function withTwilio() {
  const twilio = await startTwilio();
  onTestFinished(twilio.close);
  const agency = await createTestAgency({ env: twilio.env });
  const admin = await agency.addAdmin();
  return { agency, admin, twilio, browser: (await admin.signIn()).rpc, outside: () => twilio.sent };
}

export const accountsWrites = [
  ...rowsIn(async () => ({ agency: await createTestAgency() }), {
    "workflows.createFirstAdmin": async ({ agency }) => {
      const token = tokenIn(await issueFirstAdminLink(agency.ctx));
      return [agency.api, { ...bo, password, token, timeZone: "America/Chicago" }];
    },
  }),
  ...rowsIn(office, {
    "accounts.acceptInvitation": async ({ owner, visitor }) => {
      const { url } = await owner.team.inviteAdmin(newAdmin);
      return [visitor, { token: tokenIn(url), password }];
    },
    "accounts.recovery.request": async ({ visitor, ada }) => {
      const challenge = await visitor.accounts.recovery.getChallenge();
      const solution = await solveChallenge({ challenge, deriveKey, counterStart: 200 });
      return [visitor, { email: ada.email, captcha: { challenge, solution } }];
    },
    "accounts.recovery.reset": async ({ owner, visitor, ada }) => {
      const { url } = await owner.team.issueRecoveryLink({ id: ada.userId });
      return [visitor, { token: tokenIn(url), password: newPassword }];
    },
    "accounts.identities.unlink": async ({ agency, ada }) => {
      const id = crypto.randomUUID();
      const now = agency.ctx.clock.now();
      const identity = { id, userId: ada.userId, providerId: "oidc", accountId: "ada" };
      await agency.ctx.db
        .insert(credentials)
        .values({ ...identity, createdAt: now, updatedAt: now });
      return [ada.api, { id }];
    },
    "accounts.apiKeys.create": ({ owner }) => [owner, { name: "Zapier", isReadOnly: false }],
    "accounts.apiKeys.revoke": async ({ agency, owner }) => {
      await owner.accounts.apiKeys.create({ name: "Zapier", isReadOnly: false });
      return [owner, { id: (await rowOf(agency, apiKeys)).id }];
    },
    "team.inviteAdmin": ({ owner }) => [owner, newAdmin],
    "team.inviteAgain": tellsAgain(async ({ owner }) => {
      await owner.team.inviteAdmin(newAdmin);
      const { people } = await owner.team.list();
      return [owner, { id: people.find(({ email }) => email === bo.email)?.id }];
    }),
    "team.changeRole": ({ owner, ada }) => [owner, { id: ada.userId, role: "va" }],
    "team.changeAccessLevel": async ({ owner, ada, clientId }) => {
      await owner.clients.followUps.add({ ...followUp, clientId, ownerId: ada.userId });
      return [owner, { id: ada.userId, accessLevel: "bookkeeping" }];
    },
    "team.deactivate": async ({ owner, ada, clientId }) => {
      await owner.clients.followUps.add({ ...followUp, clientId, ownerId: ada.userId });
      return [owner, { id: ada.userId }];
    },
    "team.handOver": async ({ agency, owner, ada, clientId }) => {
      await owner.clients.followUps.add({ ...followUp, clientId, ownerId: ada.userId });
      await agency.ctx.db.update(users).set({ role: null }).where(eq(users.id, ada.userId));
      return [owner, { id: ada.userId }];
    },
    "accounts.twoStep.requireOfAssistants": ({ owner }) => [owner, { isRequired: true }],
    "team.issueRecoveryLink": ({ owner, ada }) => [owner, { id: ada.userId }],
  }),
  ...rowsIn(signedIn, {
    "accounts.recordActivity": ({ agency, browser }) => {
      agency.advance(5 * MINUTE_MS);
      return [browser];
    },
    "accounts.rename": ({ browser }) => [browser, { name: "Ada Lund" }],
    "accounts.changePassword": ({ browser }) => [browser, { password, newPassword }],
    "accounts.signOutElsewhere": ({ ada }) => [ada.api, {}],
    "accounts.twoStep.confirm": async ({ agency, browser }) => {
      const app = await browser.accounts.twoStep.begin({ type: "totp", password });
      return [browser, { type: "totp", code: appCode(app?.key ?? "", agency.ctx.clock.now()) }];
    },
    "team.signOut": ({ owner, ada }) => [owner, { id: ada.userId }],
  }),
  ...rowsIn(enrolled, {
    "accounts.twoStep.remove": ({ browser }) => [browser, { type: "totp", password }],
    "accounts.twoStep.renewBackupCodes": ({ browser }) => [browser, { password }],
    "accounts.twoStep.requireOfAdmins": ({ browser }) => [browser, { isRequired: true }],
    "accounts.secondStep.pass": ({ agency, halfway, key }) => [
      halfway,
      { source: "totp", code: appCode(key, agency.ctx.clock.now()) },
    ],
    "team.resetSecondStep": ({ owner, ada }) => [owner, { id: ada.userId }],
  }),
  ...rowsIn(mustEnroll, {
    "accounts.secondStep.begin": ({ halfway }) => [halfway, { type: "totp" }],
    "accounts.secondStep.confirm": async ({ agency, halfway }) => {
      const app = await halfway.accounts.secondStep.begin({ type: "totp" });
      return [halfway, { type: "totp", code: appCode(app?.key ?? "", agency.ctx.clock.now()) }];
    },
  }),
  ...rowsIn(withMail, {
    "accounts.emailChange.request": tellsAgain(({ owner, change }) => [owner, change]),
    "accounts.emailChange.cancel": async ({ owner, change }) => {
      await owner.accounts.emailChange.request(change);
      return [owner];
    },
    "accounts.emailChange.confirm": async ({ agency, owner, change }) => {
      await owner.accounts.emailChange.request(change);
      await agency.deliver();
      const { text = "" } = first(agency.smtp.receivedBy(change.email));
      return [owner, { token: /token=([\w-]+)/.exec(text)?.[1] }];
    },
  }),
  ...rowsIn(withTwilio, {
    "accounts.twoStep.begin": ({ browser }) => [browser, phone],
    "accounts.secondStep.textCode": async ({ agency, admin, browser, twilio }) => {
      await browser.accounts.twoStep.begin(phone);
      await browser.accounts.twoStep.confirm({ type: "phone", code: twilio.lastCode() ?? "" });
      agency.advance(5 * MINUTE_MS);
      return [(await admin.signIn()).rpc];
    },
  }),
];
