import { signInAsClient } from "./support/client";
import { expect, expectSoundAtBothWidths, PHONE, pick, signIn, test, VA } from "./support/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });

/** Clears the sample agency's work, and gives a way to act as Hana. */
async function givenHana(openBrowser, agency) {
  await agency.sql("update tasks set status = 'canceled', completed_at = null");
  await agency.sql("update repeats set next_on = null");
  await agency.sql("delete from unread_comments");
  for (const table of ["tasks", "conversations", "agency_lines"]) {
    await agency.sql(`update ${table} set unanswered_since = null`);
  }
  const hana = await openBrowser();
  await signInAsClient(hana, agency, "hana@example.com");
  await hana.goto("about:blank");
  const [{ id: clientId }] = await agency.sql(
    "select id from clients where business_name = 'Weiss & Field'",
  );
  async function asHana(name, json) {
    const response = await hana.request.post(`/rpc/my/${name}`, { data: { json } });
    expect(response.status()).toBe(200);
    return (await response.json()).json;
  }
  return { clientId, asHana };
}

test("an assistant orders the day, times a task, and gets an answered one back on top", async ({
  page,
  agency,
  openBrowser,
}) => {
  test.slow();
  const { clientId, asHana } = await givenHana(openBrowser, agency);
  await asHana("tasks/add", { title: "Pay rent", dueOn: "2027-03-08" });
  await asHana("tasks/add", { title: "Sort the inbox", dueOn: "2027-03-09", repeat: "FREQ=DAILY" });
  const flight = await asHana("tasks/add", { title: "Book a flight" });
  await asHana("threads/post", { threadId: clientId, text: "I am away on Friday." });
  const list = page.getByRole("list", { name: "Your tasks" });
  const titles = list.getByRole("link");
  await signIn(page, VA);
  await page.goto("/va/dashboard");
  await expect(titles).toHaveText(["Pay rent", "Sort the inbox", "Book a flight"]);
  await expect(page.getByRole("list", { name: "Local times and hours left" })).toContainText(
    /Hana WeissTue 9:\d\d AM.* left until/,
  );

  await test.step("a drag and the menu both order it, and a new task disturbs nothing", async () => {
    await list.scrollIntoViewIfNeeded();
    const [from, to] = [await titles.last().boundingBox(), await list.boundingBox()];
    await page.mouse.move(from.x + 20, from.y + 8);
    await page.mouse.down();
    await page.mouse.move(from.x + 20, to.y + 4, { steps: 8 });
    await page.mouse.up();
    await expect(titles).toHaveText(["Book a flight", "Pay rent", "Sort the inbox"]);
    await expect(list).toHaveAttribute("aria-busy", "false");
    await button(page, "Actions for Book a flight").press("Enter");
    await page.getByRole("menuitem", { name: "Move to bottom" }).press("Enter");
    await expect(button(page, "Actions for Book a flight")).toBeFocused();
    await expect(list).toHaveAttribute("aria-busy", "false");
    await asHana("tasks/add", { title: "Order samples" });
    await expect(titles).toHaveText([
      "Pay rent",
      "Sort the inbox",
      "Book a flight",
      "Order samples",
    ]);
  });

  await test.step("on a phone, a tick logs the task's timer, and can be undone", async () => {
    await page.setViewportSize(PHONE);
    await button(page, "Start timer: Pay rent").click();
    await expect(list.getByRole("listitem").first()).toContainText("In progress");
    await pick(page, "Kind of work", "Operations");
    await expect(page.getByRole("combobox", { name: "Kind of work" })).toBeHidden();
    agency.advance(10 * 60_000);
    await page.getByLabel("Done: Pay rent").click();
    await expect(page.getByText(/^Logged 1[01] min$/)).toBeAttached();
    await expect(titles).toHaveCount(3);
    await button(page, "Undo").click();
    await link(list, "Pay rent").click();
    await expect(page.getByRole("region", { name: "Time on this task" })).toContainText(
      /Operations1[01] min/,
    );
    await button(page, "Start timer: Pay rent").click();
    await expect(button(page, "Stop timer: Pay rent")).toBeVisible();
    await expectSoundAtBothWidths(page);
    await button(page, "Mark done").click();
    await button(page, "Stop and log the time").click();
    await expect(button(page, "Start timer")).toBeVisible();
  });

  await test.step("a question sets its task apart until the client answers", async () => {
    await page.goto(`/va/tasks/${flight.id}`);
    await page.getByLabel("Your message").fill("Which airport?");
    await button(page, "Ask and wait").click();
    await expect(page.getByText("asked for the client’s answer")).toBeVisible();
    await page.goto("/va/dashboard");
    await expect(page.getByRole("list", { name: "Waiting on client" })).toContainText("airport?");
    await expectSoundAtBothWidths(page);
    await asHana("threads/post", { threadId: flight.id, text: "Newark" });
    await expect(titles).toHaveText(["Book a flight", "Sort the inbox", "Order samples"]);
    await expect(list.getByRole("listitem").first()).toContainText("1 new");
  });

  await button(page, "Open menu").click();
  await link(page, "Messages 4 unread").click();
  await expect(page.getByRole("list", { name: "Unread" })).toContainText("Newark");
  await expectSoundAtBothWidths(page);
  await page.getByRole("link", { name: "I am away on Friday." }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hana Weiss");
  await link(page, "Open client").click();
  await expect(page.getByRole("list", { name: "Open tasks" })).toContainText("Order samples");
  await button(page, "Done").click();
  await expect(page.getByRole("list", { name: "Done tasks" })).toContainText("Pay rent");
});

test("the owner finds what is unanswered and overdue, and answers an assistant", async ({
  page,
  agency,
  openBrowser,
}) => {
  test.slow();
  const { clientId, asHana } = await givenHana(openBrowser, agency);
  await asHana("tasks/add", { title: "Pay rent", dueOn: "2027-03-05" });
  await asHana("threads/post", { threadId: clientId, text: "Thanks!" });
  const ines = await openBrowser();
  await signIn(ines, VA);
  await ines.goto("/va/agency");
  await ines.getByLabel("Your message").fill("May I add hours for Hana?");
  await button(ines, "Send").click();
  await signIn(page);
  await page.goto("/admin/dashboard");
  await link(page, "Work 1 unread").click();
  await expect(page.getByRole("list", { name: "Unread" })).toContainText("May I add hours");
  for (const table of ["conversations", "agency_lines"]) {
    await agency.sql(`update ${table} set unanswered_since = unanswered_since - interval '4 days'`);
  }

  await link(page, "Unanswered 2").click();
  const rows = page.getByRole("list", { name: "Unanswered" }).getByRole("listitem");
  await expect(rows).toContainText(["Thanks!", "May I add hours"]);
  await expectSoundAtBothWidths(page);
  await rows.first().getByRole("button", { name: "No answer needed" }).click();
  await expect(rows).toHaveCount(1);
  await rows.getByRole("link").click();
  await page.getByLabel("Your message").fill("Yes, up to five.");
  await button(page, "Send").click();
  await expect(ines.getByText("Yes, up to five.")).toBeVisible();

  await page.goto("/admin/work?tab=overdue");
  await page.getByRole("link", { name: "Pay rent" }).click();
  await expect(page.getByRole("navigation", { name: "Breadcrumb" }).locator("a, b")).toHaveText([
    "Admin",
    "Work",
    "Pay rent",
  ]);
  await link(page, "Hana Weiss’s tasks").click();
  await expect(page.getByRole("list", { name: "Open tasks" })).toContainText("Was due Mar 5, 2027");
  await expectSoundAtBothWidths(page);
});
