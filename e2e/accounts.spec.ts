import { startIdentityProvider } from "../src/testing/identity-provider";
import { startTwilio } from "../src/testing/twilio";
import { appCode } from "../src/testing/two-step";
import { ADMIN, test as base, expect, expectSound, PASSWORD, PHONE, signIn } from "./support/test";

const standIn =
  (start) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  async ({}, use) => {
    const service = await start();
    await use(service);
    service.close();
  };

const test = base.extend({
  data: "empty",
  twilio: standIn(startTwilio),
  provider: standIn(startIdentityProvider),
  env: ({ twilio, provider }, use) => use({ ...twilio.env, ...provider.env }),
});

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function givePassword(page, email, password) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await press(page, "Sign In");
}

test("an admin turns on an authenticator app, forgets the password, and gets back in with both", async ({
  page,
  agency,
  smtp,
}) => {
  await signIn(page);
  await page.goto("/admin/dashboard");
  await page.getByRole("link", { name: "Your account: Maren Holt" }).click();
  await press(page, "Set up: Authenticator app");
  await page.getByLabel("Your password", { exact: true }).fill(PASSWORD);
  await press(page, "Show the QR code");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const key = await page.getByLabel("Or enter this key in the app").inputValue();
  const firstCode = appCode(key, agency.ctx.clock.now());
  await page.getByLabel("Code from your app").fill(firstCode);
  await press(page, "Turn on");
  await expect(page.getByRole("list", { name: "Backup codes" }).getByRole("listitem")).toHaveCount(
    10,
  );
  await press(page, "I have saved them");
  await expect(page.getByText("10 codes left")).toBeVisible();
  await expectSound(page);
  await press(page, "Sign out: this device");
  await expect(page.getByText("Logged out successfully")).toBeVisible();

  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await expect(page.getByRole("heading", { name: "Reset your password" })).toBeVisible();
  await page.getByLabel("Email").fill(ADMIN);
  await press(page, "Email me a link");
  await expect(page.getByText(`If ${ADMIN} has an account, a link is on its way.`)).toBeVisible();
  await expectSound(page);
  const findLink = () =>
    smtp.received.flatMap(({ text }) => text.match(/http\S+reset-password\S+/) ?? [])[0];
  await expect.poll(findLink).toBeDefined();

  await page.goto(findLink());
  await page.getByLabel("New password").fill("a brand new password");
  await press(page, "Save my password");
  await expect(page.getByText("Your password has been changed.")).toBeVisible();
  await givePassword(page, ADMIN, "a brand new password");
  await page.getByLabel("Code from your app").fill(firstCode);
  await press(page, "Verify");
  await expect(page.getByRole("alert")).toHaveText(
    "This code is incorrect, expired or already used",
  );
  await expectSound(page);

  agency.advance(30_000);
  await page.getByLabel("Code from your app").fill(appCode(key, agency.ctx.clock.now()));
  await press(page, "Verify");
  await expect(page).toHaveURL("/admin/dashboard");
  await page.goto(findLink());
  await expect(page.getByRole("heading", { name: "This link is no longer valid" })).toBeVisible();
});

test("where a second step is required, an invited admin sets up a phone and signs in by text", async ({
  page,
  agency,
  twilio,
}) => {
  await page.setViewportSize(PHONE);
  await signIn(page);
  await page.goto("/admin/settings/team");
  await press(page, "Invite an admin");
  await page.getByLabel("Name").fill("Ada Park");
  await page.getByLabel("Email").fill("ada@example.com");
  await page.getByRole("radio", { name: "Full access" }).check();
  await press(page, "Send invitation");
  const invitation = await page.getByLabel("Invitation link").inputValue();
  await press(page, "Close");
  await expectSound(page);
  await page.getByRole("link", { name: "Audit log" }).click();
  await expect(page.getByRole("row", { name: /Invitation issued · Ada Park/ })).toBeVisible();
  await expectSound(page);

  await page.goto(invitation);
  await agency.sql("insert into sign_in_policy (requires_two_step) values (true)");
  await page.getByLabel("Password").fill(PASSWORD);
  await press(page, "Open my portal");
  await press(page, "Use a text message");
  await page.getByLabel("Mobile number").fill("(202) 555-0143");
  await press(page, "Text me a code");
  await expect(page.getByText("We have texted a code to (202) 555-0143.")).toBeVisible();
  await page.getByLabel("Code from the text message").fill(twilio.lastCode());
  await press(page, "Turn on");
  await press(page, "I have saved them");
  await expect(page).toHaveURL("/admin/dashboard");

  await page.goto("about:blank");
  await page.context().clearCookies();
  await page.goto("/admin/settings/api-keys");
  await givePassword(page, "ada@example.com", PASSWORD);
  await press(page, "Text a code to the number ending 0143");
  await expect(page.getByText("We have texted you a code.")).toBeVisible();
  await page.getByLabel("Code from the text message").fill(twilio.lastCode());
  await press(page, "Verify");

  await press(page, "New key");
  await page.getByLabel("Name").fill("Zapier");
  await press(page, "Create key");
  await expect(page.getByLabel("Your key")).toHaveValue(/^alongside_/);
  await press(page, "Done");
  await expectSound(page);
  expect(twilio.sent.map(({ To }) => To)).toEqual(["+12025550143", "+12025550143"]);
});

test("an admin links an OpenID identity, signs in with it, and cannot once it is unlinked", async ({
  page,
  agency,
  provider,
}) => {
  provider.admit(agency.url);
  await signIn(page);
  await page.goto("/admin/account");
  await press(page, "Link Example ID");
  await page.getByLabel("Your password", { exact: true }).fill(PASSWORD);
  await press(page, "Continue to Example ID");
  await page.getByRole("textbox", { name: "Account" }).fill("holt");
  await press(page, "Allow");
  await expect(page.getByRole("list", { name: "Linked identities" })).toContainText(
    "holt@example.com",
  );
  await press(page, "Logout");
  await expect(page.getByText("Logged out successfully")).toBeVisible();

  await page.goto("/admin/account");
  await press(page, "Continue with Example ID");
  await press(page, "Unlink");
  await press(page.getByRole("dialog"), "Unlink");
  await expect(page.getByText("holt@example.com")).toBeHidden();
  await press(page, "Logout");

  await press(page, "Continue with Example ID");
  await expect(page.getByRole("alert")).toContainText(
    "No account here is linked to that Example ID identity.",
  );
});
