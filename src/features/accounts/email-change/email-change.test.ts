import { expect, test } from "vitest";
import { createTestAgency, TEST_PASSWORD as password } from "~/testing/agency";
import { createMailingAgency } from "~/testing/booking";

const NEW = "ines.montoya@example.com";

async function agencyWithAssistant() {
  const agency = await createMailingAgency();
  const ines = await agency.addVa();
  async function request(email = NEW) {
    await ines.api.accounts.emailChange.request({ email, password });
    await agency.deliver();
    return /confirm-email\?token=([\w-]+)/.exec(agency.smtp.receivedBy(email).at(-1).text)[1];
  }
  return { ...agency, ines, request };
}

test("the address changes when its link is used, once, and the former address is told", async () => {
  const { api, admin, ines, request, smtp, deliver, visitor } = await agencyWithAssistant();
  const recovery = await admin.api.team.issueRecoveryLink({ id: ines.userId });
  const token = await request();
  const { emailChange } = ines.api.accounts;

  expect(await api.accounts.emailChange.describeLink({ token })).toEqual({
    email: NEW,
    needsPassword: true,
  });
  expect(await emailChange.describeLink({ token })).toEqual({ email: NEW, needsPassword: false });
  const caller = await ines.signIn();
  await emailChange.confirm({ token });
  await deliver();

  expect(await caller.rpc.accounts.me()).toMatchObject({ email: NEW });
  await visitor().signIn(NEW, password);
  await expect(ines.signIn()).rejects.toThrow("401");
  await expect(emailChange.confirm({ token })).rejects.toMatchObject({ status: 404 });
  expect(await emailChange.get()).toEqual({ canMail: true, pending: null });
  expect(await api.accounts.recovery.findHolder({ token: recovery.url.split("=")[1] })).toBeNull();
  expect(smtp.receivedBy(ines.email)).toMatchObject([
    { subject: "A change of your email address was requested", text: expect.stringContaining(NEW) },
    { subject: "Your email address was changed", text: expect.stringContaining(NEW) },
  ]);
  const mail = (await admin.api.settings.listOutbox({})).items.find(
    ({ toAddress }) => toAddress === NEW,
  );
  expect(await admin.api.settings.getMail(mail)).toMatchObject({ text: null });
});

test("anyone but the signed-in owner of the account needs its password as well as the link", async () => {
  const { api, admin, request, visitor } = await agencyWithAssistant();
  const token = await request();

  for (const { accounts } of [api, admin.api]) {
    await expect(accounts.emailChange.confirm({ token })).rejects.toMatchObject({ status: 400 });
    await expect(
      accounts.emailChange.confirm({ token, password: "a guess" }),
    ).rejects.toMatchObject({ status: 400 });
  }
  await api.accounts.emailChange.confirm({ token, password });

  expect(await (await visitor().signIn(NEW, password)).rpc.accounts.me()).toMatchObject({
    role: "va",
  });
});

test.each([
  [{ email: NEW, password: "a guess" }, { password: "This password is incorrect" }],
  [{ email: "Ines@example.com", password }, { email: "You already sign in with this address" }],
  [{ email: "MAREN@example.com", password }, { email: "This address belongs to another account" }],
])("%j is refused beside its field, and mails nobody", async (input, fields) => {
  const { ines, smtp, deliver } = await agencyWithAssistant();

  await expect(ines.api.accounts.emailChange.request(input)).rejects.toMatchObject({
    data: { fields },
  });

  await deliver();
  expect(smtp.received).toEqual([]);
});

test.each([
  ["a day", ({ advance }) => advance(24 * 3_600_000)],
  ["canceling", ({ ines }) => ines.api.accounts.emailChange.cancel()],
  ["a second request", ({ request }) => request("other@example.com")],
  [
    "a new password",
    ({ ines }) =>
      ines.api.accounts.changePassword({ password, newPassword: "quite another phrase" }),
  ],
  [
    "deactivation, even if it is undone,",
    async ({ admin, ines }) => {
      await admin.api.team.deactivate({ id: ines.userId });
      await admin.api.team.changeRole({ id: ines.userId, role: "va" });
    },
  ],
])("%s ends the link", async (_, happen) => {
  const agency = await agencyWithAssistant();
  const { emailChange } = agency.ines.api.accounts;
  const token = await agency.request();

  await happen(agency);

  expect(await emailChange.describeLink({ token })).toBeNull();
  await expect(emailChange.confirm({ token })).rejects.toMatchObject({ status: 404 });
});

test("an address that was taken in the meantime is refused, and the old one still signs in", async () => {
  const { ines, request, addAdmin } = await agencyWithAssistant();
  const token = await request();
  await addAdmin("Ada Park", NEW);

  await expect(ines.api.accounts.emailChange.confirm({ token })).rejects.toThrow(
    "Another account has taken",
  );

  expect(await (await ines.signIn()).rpc.accounts.me()).toMatchObject({ email: ines.email });
});

test("without a mail server it says so, and starts nothing", async () => {
  const { emailChange } = (await (await createTestAgency()).addAdmin()).api.accounts;

  await expect(emailChange.request({ email: NEW, password })).rejects.toThrow("No email server");

  expect(await emailChange.get()).toEqual({ canMail: false, pending: null });
});
