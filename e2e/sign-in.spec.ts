import { ADMIN, expect, expectSound, PASSWORD, PHONE, signIn, test, VA } from "./support/test";

const MINUTE = 60_000;
const WARNING = "Your session will expire in 5 minutes due to inactivity";
const REMINDER = "You’ll be signed out soon.";

async function submit(page, email, password = PASSWORD) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign In" }).click();
}

test("an admin is sent to sign in, comes back to her page, and logs out of every tab", async ({
  page,
  context,
}) => {
  await page.goto("/admin-bookings?view=replied");
  await expect(page).toHaveTitle("Admin & VA Login · Alongside");
  await expect(page.getByRole("heading", { name: "Welcome Back" })).toBeVisible();
  await expect(page.getByText("Sign in to access your dashboard")).toBeVisible();

  await submit(page, ADMIN, "not her password");
  await expect(page.getByRole("alert")).toHaveText("Invalid email or password");
  await expectSound(page);

  const held = new Promise((resolve) => page.route("**/sign-in/email", resolve, { times: 1 }));
  await submit(page, ADMIN);
  await expect(page.getByRole("button", { name: "Signing in..." })).toBeDisabled();
  await (await held).abort();
  await expect(page.getByRole("alert")).toHaveText("Failed to login");

  const json = { code: "STORAGE_FULL", message: "Our server is out of disk space." };
  await page.route("**/sign-in/email", (route) => route.fulfill({ status: 507, json }), {
    times: 1,
  });
  await submit(page, ADMIN);
  await expect(page.getByRole("alert")).toHaveText(json.message);

  await submit(page, ADMIN);
  await expect(page.getByText("Login successful!")).toBeVisible();
  await expect(page).toHaveURL("/admin-bookings?view=replied");

  const otherTab = await context.newPage();
  await otherTab.goto("/admin-auth");
  await expect(otherTab.getByRole("heading", { name: "Good morning, Maren" })).toBeVisible();
  await page.getByRole("button", { name: "Logout" }).click();
  await expect(page.getByText("Logged out successfully")).toBeVisible();
  await expect(otherTab.getByRole("heading", { name: "Welcome Back" })).toBeVisible();
});

test("a VA gets her own portal and no other, and only while she has the role", async ({
  page,
  agency,
}) => {
  await page.goto("/admin-auth");
  await submit(page, VA);
  await expect(page).toHaveURL("/va/dashboard");
  await expect(page.getByRole("banner")).toContainText("VA Portal");

  await page.setViewportSize(PHONE);
  const sidebar = page.getByRole("navigation", { name: "VA Portal" });
  await expect(sidebar).toBeHidden();
  await page.getByRole("button", { name: "Open menu" }).click();
  await expect(sidebar.getByRole("link")).toHaveText([
    "Alongside",
    "Dashboard",
    /^Messages/,
    "Training",
    "My Clients",
    "Hours",
    "Reports",
    "Pay",
    "Papers",
    /Your account: Inés Montoya/,
  ]);
  await expectSound(page);

  await page.goto("/admin/crm");
  await expect(page.getByText("Access denied. Insufficient privileges.")).toBeVisible();

  await page.route("**/accounts/me", (route) => route.abort());
  const shell = await page.goto("/va/dashboard");
  expect(await shell.text()).toContain("Loading...");
  await expect(page.getByText("Error checking permissions.")).toBeVisible();

  for (const [role, message] of [
    [null, "Access denied. You don't have the required privileges."],
    ["accountant", "Access denied. You don't have access to this area."],
  ]) {
    await agency.sql("update users set role = $1 where email = $2", [role, VA]);
    await submit(page, VA);
    await expect(page.getByRole("alert")).toHaveText(message);
  }
});

test("work in one tab keeps both signed in; idleness warns, signs out, and loses no text", async ({
  page,
  context,
  agency,
}) => {
  const pass = async (minutes) => {
    // The browser first, or a refresh between the two would meet a session that is idle too early.
    await context.clock.fastForward(minutes * MINUTE);
    agency.advance(minutes * MINUTE);
  };
  await signIn(page);
  await page.goto("/admin/settings");
  await page.getByLabel("Name", { exact: true }).fill("Half a new na");
  const otherTab = await context.newPage();
  await otherTab.goto("/admin/dashboard");
  await expect(otherTab.getByRole("heading", { level: 1 })).toBeVisible();

  await pass(20);
  await otherTab.keyboard.press("Shift");
  await expect
    .poll(() => agency.sql("select id from sessions where last_active_at > '2027-03-09T14:31:00Z'"))
    .toHaveLength(1);
  await pass(20);
  await expect(page.getByLabel("Name", { exact: true })).toBeVisible();
  await expect(page.getByText(WARNING)).toBeHidden();

  await pass(5);
  await expect(page.getByText(WARNING)).toBeVisible();
  await expect(otherTab.getByText(WARNING)).toBeVisible();
  await pass(1);
  await expect(page.getByText(REMINDER)).toBeVisible();
  await expect(page.getByText(WARNING)).toBeHidden();
  await otherTab.keyboard.press("Shift");
  await expect(page.getByText(REMINDER)).toBeHidden();
  await expect
    .poll(() => agency.sql("select id from sessions where last_active_at > '2027-03-09T14:57:00Z'"))
    .toHaveLength(1);

  await pass(25);
  await expect(page.getByText(WARNING)).toBeVisible();
  await pass(1);
  await expect(page.getByText(REMINDER)).toBeVisible();
  await pass(3);
  await expect(page.getByText(REMINDER)).toBeVisible();
  await pass(1);
  for (const tab of [page, otherTab]) {
    await expect(tab.getByText("Session expired due to inactivity")).toBeVisible();
  }
  expect(await agency.sql("select id from sessions")).toEqual([]);

  await submit(page, ADMIN);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Half a new na");

  // With no page open to count the minutes, the server still does.
  await page.goto("about:blank");
  agency.advance(31 * MINUTE);
  await page.goto("/admin/dashboard");
  await expect(page.getByText("Session expired due to inactivity")).toBeVisible();
});
