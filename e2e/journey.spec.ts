import { fillName, pickFirstTime } from "./support/booking";
import { ADMIN, expect, expectSound, PHONE, pick, signIn, test, VA } from "./support/test";

const NORA = "nora@example.com";
const PRIVATE_NOTE = "She haggles, so start high";
const DAY_MS = 24 * 60 * 60 * 1000;

test("founder, owner and assistant go from a booking to a replacement", async ({
  page,
  context,
  agency,
  smtp,
}) => {
  test.slow();
  const dialog = page.getByRole("dialog");
  const headline = page.getByRole("heading", { level: 1 });
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();

  async function passDays(days) {
    // A page left open would sign itself out, in a race with the next step.
    await page.goto("about:blank");
    agency.advance(days * DAY_MS);
    await context.clock.setSystemTime(agency.ctx.clock.now());
  }
  async function asStaff(email, path) {
    await page.goto("about:blank");
    await context.clearCookies();
    await page.setViewportSize({ width: 1440, height: 900 });
    await signIn(page, email);
    await page.goto(path);
  }
  const followed = new Set();
  /** As the founder on a phone, follows the newest emailed link that has not been used. */
  async function asFounder(pattern = /http:[^"]+\/my\/link\/[^"]+/) {
    const newest = () =>
      smtp
        .receivedBy(NORA)
        .map(({ html }) => pattern.exec(html)?.[0])
        .findLast(Boolean);
    await expect.poll(() => newest() && !followed.has(newest())).toBe(true);
    const link = newest();
    followed.add(link);
    await page.goto("about:blank");
    await context.clearCookies();
    await page.setViewportSize(PHONE);
    await page.goto(link);
    if (link.includes("/my/")) await press("Open the client portal");
  }
  async function shortlist(names) {
    for (const name of names) await page.getByLabel(`Shortlist ${name}`).check();
    await press("Write shortlist");
    for (const name of names) await dialog.getByLabel(`Why ${name}`).fill(`${name} writes well.`);
    await press("Send shortlist");
    await expect(page.getByRole("region", { name: "Shortlist" })).toBeVisible();
  }
  await agency.sql("update assistants set hours_per_week = 60 where status <> 'inactive'");

  await test.step("the founder books, and asks for a link to the client portal", async () => {
    await page.setViewportSize(PHONE);
    await page.goto("/book-assessment");
    await pickFirstTime(page);
    await fillName(page);
    await page.locator("form button.btn").click();
    await expect(page.getByRole("region", { name: "Your call" })).toBeVisible();

    await page.goto("/my");
    await page.getByLabel("Email").fill(NORA);
    await expectSound(page);
    await press("Email me a link");
    await expect(headline).toHaveText("Check your email.");
    await asFounder();
    await expect(headline).toHaveText("Your call is on Wednesday, March 10.");
  });
  const [{ id }] = await agency.sql(
    "select client_id as id from client_emails where address = $1",
    [NORA],
  );
  const record = `/admin/crm/${id}`;

  await test.step("the owner holds the call and sends three candidates", async () => {
    await passDays(2);
    await asStaff(ADMIN, "/admin/calendar");
    await page.locator(".calendar").getByText("Nora Quill · Assessment").click();
    await press("Mark held");
    await dialog.getByLabel("Next steps").fill(PRIVATE_NOTE);
    await press("Save notes");
    await expect(dialog).toContainText("Assessment Completed");

    await page.goto(`${record}/search`);
    await page.getByLabel("Calendar and inbox").check();
    await page.getByLabel("Hours a month").fill("40");
    await press("Start the search");
    await shortlist(["Inés Montoya", "Valentina Cruz", "Naomi Park"]);
  });

  await test.step("the founder chooses, and accepts the plan that the owner writes", async () => {
    await asFounder();
    await expect(headline).toHaveText("Meet your top three.");
    await expectSound(page);
    expect(await page.content()).not.toMatch(new RegExp(`${PRIVATE_NOTE}|${VA}`));
    await press("Choose Inés Montoya");
    await press("Confirm my choice");
    await expect(headline).toHaveText("You chose Inés Montoya.");

    await asStaff(ADMIN, `${record}?agreement=offer`);
    await dialog.getByLabel("Package").selectOption("starter");
    await press("Send offer");
    await expect(dialog).toBeHidden();

    await asFounder();
    await press("Accept my plan");
    await expect(page.getByLabel("Your full name")).toHaveAccessibleDescription(
      /Type the full name/,
    );
    await expectSound(page);
    await page.getByLabel("Your full name").fill("Nora Quill");
    await press("Accept my plan");
    await expect(headline).toHaveText("Inés Montoya starts on Saturday, March 20.");

    await expect(page.getByRole("region", { name: "Good first tasks" })).toBeVisible();
    await page.getByRole("link", { name: "Add your first tasks" }).click();
    await expect(headline).toHaveText("Your tasks.");
    await page.getByLabel("New task").fill("Sort the wholesale inbox");
    await press("Send");
    await expect(page.getByRole("checkbox", { name: "Sort the wholesale inbox" })).toBeVisible();
    await expectSound(page);
  });

  await test.step("the assistant starts on day 10, and logs time", async () => {
    await passDays(9);
    await asStaff(VA, "/va/hours");
    const timer = page.getByRole("region", { name: "Timer" });
    await pick(page, "For", "Nora Quill");
    await pick(page, "Task", "Sort the wholesale inbox");
    await expect(timer.getByLabel("Task")).toHaveText("Sort the wholesale inbox");
    await press("Start", timer);
    await expect(page.getByRole("timer")).toBeVisible();
    agency.advance(20 * 60 * 1000);
    await press("Stop", timer);
    await expect(page.getByText("Logged 20 min")).toBeVisible();
  });

  await test.step("on day 7 the founder answers in two taps, and asks for someone else", async () => {
    await passDays(7);
    await agency.ctx.jobs.wake(agency.ctx.db, "ask-check-ins");
    await asFounder(/http:[^"]+\/check-in\/[^"]+score=2/);
    await expect(page.getByRole("radio", { name: "2, Difficult" })).toBeChecked();
    await expectSound(page);
    await press("Send");
    await expect(headline).toHaveText("Thank you for your feedback.");

    await page.getByRole("link", { name: "Open the client portal" }).click();
    await page.getByLabel("Email").fill(NORA);
    const before = smtp.receivedBy(NORA).length;
    await press("Email me a link");
    await expect
      .poll(() =>
        smtp
          .receivedBy(NORA)
          .slice(before)
          .map(({ subject }) => subject),
      )
      .toContain("Your client portal sign-in link");
    await asFounder();
    await expect(page.getByRole("region", { name: "Your hours" })).toContainText(
      "39 h 40 min left",
    );
    await expectSound(page);
    await press("Ask for a replacement");
    await dialog.getByLabel("What is not working?").fill("I need someone in the mornings");
    await press("Find me someone new");
    await expect(headline).toHaveText("We are finding a better fit.");
  });

  await test.step("the second choice takes over, and the first loses access", async () => {
    await asStaff(ADMIN, record);
    await expect(page.getByRole("region", { name: "Check-ins" })).toContainText("2 of 5");
    await page.goto(`${record}/search`);
    await expect(page.getByText("I need someone in the mornings").first()).toBeVisible();
    await shortlist(["Naomi Park"]);

    await asFounder();
    await press("Choose Naomi Park");
    await press("Confirm my choice");
    await expect(headline).toHaveText("Naomi Park starts on Tuesday, April 6.");

    await passDays(10);
    await page.goto("/my");
    await expect(
      page.getByRole("region", { name: "Your assistant" }).getByRole("heading", { level: 3 }),
    ).toHaveText(["Naomi Park"]);
    await expect(page.getByRole("checkbox", { name: "Sort the wholesale inbox" })).toBeVisible();
    await asStaff(VA, `/va/clients/${id}`);
    await expect(page.getByText("Client not found")).toBeVisible();
  });
});
