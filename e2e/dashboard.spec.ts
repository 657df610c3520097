import { expect, expectSound, PHONE, signIn, test } from "./support/test";

test("the owner works down the queue: a reply, a snooze, and a row's own page", async ({
  page,
}) => {
  await signIn(page);
  await page.goto("/admin/dashboard");
  const queue = page.getByRole("region", { name: "Your queue" });
  const rowOf = (title) => queue.getByRole("listitem").filter({ hasText: title });

  await expect(rowOf("Reply to Margot Ellery")).toContainText("Reply 5 h late");
  await expect(rowOf("Reply to Bea Lindqvist")).toContainText("Reply due in 3 h");
  await expect(page.getByRole("region", { name: "Clients at risk" })).toContainText("of 5");
  await expect(page.getByRole("region", { name: "Figures" })).toContainText("recurring revenue");
  await expectSound(page);

  await rowOf("Margot Ellery")
    .getByRole("button", { name: /^Mark as replied/ })
    .click();
  await expect(rowOf("Reply to Margot Ellery")).toHaveCount(0);

  await page.setViewportSize(PHONE);
  await page.getByRole("button", { name: "Snooze: Reply to Bea Lindqvist" }).click();
  await page.getByRole("menuitem", { name: "Until tomorrow" }).click();
  await expect(rowOf("Reply to Bea Lindqvist")).toHaveCount(0);
  await page.getByRole("button", { name: "1 snoozed" }).click();
  await page.reload();
  await expect(rowOf("Reply to Bea Lindqvist")).toContainText("snoozed until Mar 10, 2027");
  await expectSound(page);

  await page.getByRole("button", { name: "Back to today" }).click();
  await page.getByRole("button", { name: /^Show \d+ more/ }).click();
  await page.getByRole("link", { name: /^Review hours/ }).click();
  await expect(page).toHaveURL("/admin/hours");
});

test("a download after the session has ended asks to sign in, in a tab of its own", async ({
  page,
}) => {
  await signIn(page);
  await page.goto("/admin/billing");
  const link = page.getByRole("link", { name: "Export CSV" });
  await expect(link).toBeVisible();
  // The open page would otherwise notice the lost session, and leave by itself.
  await page.route("**/rpc/**", () => {});
  await page.context().clearCookies();
  const opening = page.waitForEvent("popup");
  await link.click();
  await expect((await opening).getByRole("button", { name: "Sign In" })).toBeVisible();
  await expect(page).toHaveURL("/admin/billing");
});

test("each report shows its figures, and a figure opens its records and exports them", async ({
  page,
}) => {
  await signIn(page);
  await page.goto("/admin/analytics");
  await page.getByLabel("Range").selectOption("Last 12 months");
  await expect(page.getByText("Compared with Mar 10, 2025")).toBeVisible();
  await page.getByRole("link", { name: "week-back" }).click();
  await expect(page.getByRole("dialog", { name: "Leads: week-back" })).toContainText("instagram");
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("link", { name: "Export CSV" }).click();
  expect((await download).suggestedFilename()).toBe("funnel-leads-2026-03-10-to-2027-03-09.csv");
  await page.keyboard.press("Escape");

  const reports = page.getByRole("navigation", { name: "Reports" });
  for (const [report, text] of [
    ["Revenue", "Why clients left"],
    ["Capacity", "Hiring needs"],
    ["Promises", "Your website claims 98%"],
    ["Margin", "By assistant"],
  ]) {
    await reports.getByRole("link", { name: report }).click();
    await expect(page.getByRole("main")).toContainText(text);
  }
  await expect(page.getByLabel("From")).toHaveValue("2026-03-10");
  await page.setViewportSize(PHONE);
  await expectSound(page);

  await page.getByLabel("From").fill("2020-01-01");
  await page.getByRole("button", { name: "Show", exact: true }).click();
  await expect(page.getByText("Choose a range of three years or less")).toBeVisible();
});
