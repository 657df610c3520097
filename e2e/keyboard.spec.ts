import { bookByApi } from "./support/booking";
import { expect, expectSound, signIn, test } from "./support/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const select = (page, name) => page.getByRole("combobox", { name, exact: true });
const option = (page, name) => page.getByRole("option", { name, exact: typeof name === "string" });
const toast = (page, text) => page.locator("[data-sonner-toast]").filter({ hasText: text });

/** Books an assessment with no time, and opens the new lead's page. */
async function openNewLead(page, agency, query = "") {
  await bookByApi(agency.url);
  const [{ id }] = await agency.sql(
    "select client_id as id from client_emails where address = 'omar@example.com'",
  );
  await signIn(page);
  await page.goto(`/admin/crm/${id}${query}`);
  return id;
}

/** Presses a key, and waits for the open list to focus that option. */
async function moveTo(page, key, name) {
  await page.keyboard.press(key);
  await expect(option(page, name)).toBeFocused();
}

test.describe("an empty agency", () => {
  test.use({ data: "empty" });

  test("Stage and Priority save on a choice, not on an arrow key or a letter", async ({
    page,
    agency,
  }) => {
    await openNewLead(page, agency);
    const stages = () => agency.sql("select to_stage from stage_changes order by changed_at");

    await select(page, "Stage").focus();
    await moveTo(page, "ArrowDown", "Lead");
    await moveTo(page, "ArrowDown", "Assessment Scheduled");
    await moveTo(page, "ArrowDown", "Assessment Completed");
    await page.keyboard.press("Escape");
    await expect(select(page, "Stage")).toBeFocused();
    await expect(select(page, "Stage")).toHaveText("Lead");

    await moveTo(page, "o", "Onboarding");
    await page.keyboard.press("Enter");
    await expect(toast(page, "Updated successfully")).toHaveCount(1);
    await expect(select(page, "Stage")).toHaveText("Onboarding");
    await expect(select(page, "Stage")).toBeFocused();
    expect(await stages()).toEqual([{ to_stage: "lead" }, { to_stage: "onboarding" }]);

    await moveTo(page, "Enter", "Onboarding");
    await moveTo(page, "End", "Churned");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog").getByLabel("Reason")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(select(page, "Stage")).toBeFocused();

    await select(page, "Priority").focus();
    await moveTo(page, "l", "Low");
    await page.keyboard.press("Enter");
    await expect(page.getByText("Low priority")).toBeVisible();
    expect(await agency.sql("select stage, priority from clients")).toEqual([
      { stage: "onboarding", priority: "low" },
    ]);
    await expectSound(page);
  });

  test("search asks for a second character before it reports no results", async ({ page }) => {
    await signIn(page);
    await page.goto("/admin/dashboard");
    await page.getByRole("button", { name: "Search clients, VAs, activity" }).click();
    const status = page.getByRole("dialog").getByRole("status");
    await page.getByRole("dialog").getByRole("combobox").fill("z");
    await expect(status).toHaveText("Type at least 2 characters to search.");
    await page.keyboard.press("z");
    await expect(status).toHaveText("No results found.");
  });

  test("focus stays nearby when a button is busy or disappears", async ({ page, agency }) => {
    await bookByApi(agency.url, { firstName: "Nora", email: "nora@example.com" });
    await openNewLead(page, agency, "?tab=notes");

    let saves = 0;
    let finishSaving;
    const mayFinish = new Promise((resolve) => (finishSaving = resolve));
    await page.route("**/rpc/clients/saveInternalNotes", async (route) => {
      saves += 1;
      await mayFinish;
      await route.continue();
    });
    await page.getByPlaceholder("Add internal notes").fill("Prefers mornings");
    await button(page, "Save Notes").press("Enter");
    await expect(button(page, "Saving…")).toBeDisabled();
    await expect(button(page, "Saving…")).toBeFocused();
    await page.keyboard.press("Enter");
    finishSaving();
    await expect(toast(page, "Updated successfully")).toBeVisible();
    await expect(button(page, "Save Notes")).toBeFocused();
    expect(saves).toBe(1);

    await button(page, "Notifications, 2 unread").press("Enter");
    const panel = page.getByRole("dialog", { name: "Notifications" });
    const row = panel.getByRole("listitem").first();
    await row.getByRole("button", { name: "Mark as read" }).press("Enter");
    await expect(row).toBeFocused();
    await expect(page.getByRole("banner")).toHaveCount(1);
    await button(panel, "Mark all as read").press("Enter");
    await expect(panel.locator(":focus")).toHaveText("Notifications");
    await page.keyboard.press("Escape");
    await expect(button(page, "Notifications")).toBeFocused();

    // Deleting a follow-up removes the dialog, and also the menu button that opened it.
    await page.getByRole("link", { name: "Overview" }).click();
    await button(page, "Add follow-up").focus();
    await page.keyboard.down("Enter");
    await page.getByLabel("What to do").fill("Too soon");
    // This is a repeat of the Enter that opened the dialog, and saves nothing.
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.getByLabel("What to do").fill("Send the plan");
    await expect(page.getByRole("dialog").getByRole("banner")).toHaveCount(0);
    await button(page, "Save").press("Enter");
    await expect(button(page, "Add follow-up")).toBeFocused();
    await button(page, "Change follow-up: Send the plan").press("Enter");
    await page.getByRole("menuitem", { name: "Delete" }).press("Enter");
    await button(page.getByRole("dialog"), "Delete").press("Enter");
    await expect(page.getByRole("region", { name: "Follow-ups" }).locator(":focus")).toHaveText(
      "No next step is planned.",
    );

    // The picker's dialog is replaced by the comparison's.
    await button(page, "More actions").press("Enter");
    await page.getByRole("menuitem", { name: "Merge with another client" }).press("Enter");
    await page.getByRole("button", { name: /Nora Reyes/ }).press("Enter");
    // A merge cannot be undone, so Enter on one of its choices must not start it.
    await expect(page.getByRole("radio").first()).toBeFocused();
    await page.getByRole("dialog").evaluate((dialog) => {
      dialog.addEventListener("submit", () => (window.hasSubmitted = true));
    });
    await page.keyboard.press("Enter");
    expect(await page.evaluate(() => window.hasSubmitted)).toBeUndefined();
    await button(page, "Cancel").press("Enter");
    await expect(button(page, "More actions")).toBeFocused();
  });

  test("a second Enter on Save cannot overwrite a colleague, and Keep both keeps every line", async ({
    page,
    agency,
  }) => {
    // Without live updates, it is the save that finds the colleague's text.
    await page.route(/\/api\/live/, () => {});
    await openNewLead(page, agency, "?tab=notes");
    const notes = page.getByPlaceholder("Add internal notes");
    const stored = async () => (await agency.sql("select internal_notes as text from clients"))[0];
    const theirs = "# Travel\n- Ask first";
    const mine = "# Refunds\n- Ask first";
    let saves = 0;
    page.on("request", (request) => (saves += request.url().endsWith("/saveInternalNotes")));

    await notes.fill(mine);
    await agency.sql("update clients set internal_notes = $1, notes_version = notes_version + 1", [
      theirs,
    ]);
    await button(page, "Save Notes").press("Enter");
    await expect(page.getByText("Their version:")).toContainText("# Travel");
    await expect(button(page, "Save Notes")).toBeFocused();
    await page.keyboard.press("Enter");

    await button(page, "Keep both").press("Enter");
    await expect(notes).toHaveValue(`${theirs}\n\n${mine}`);
    expect({ saves, ...(await stored()) }).toEqual({ saves: 1, text: theirs });
    await button(page, "Save Notes").press("Enter");
    await expect.poll(stored).toEqual({ text: `${theirs}\n\n${mine}` });
  });

  test("a held Enter presses a button once", async ({ page }) => {
    await signIn(page);
    await page.goto("/admin/settings/mail");
    const send = button(page, "Send me a test");
    await expect(send).toBeEnabled();
    await send.evaluate((element) => {
      window.presses = 0;
      element.addEventListener("click", () => (window.presses += 1));
    });

    await send.focus();
    await page.keyboard.down("Enter");
    await expect(page.getByText("A test email is on its way to you.")).toBeVisible();
    await expect(send).toBeEnabled();
    // Playwright marks every later keydown of a key that is still down as a repeat.
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect(await page.evaluate(() => window.presses)).toBe(1);
  });
});

test("a dialog whose fields are still loading does not open on its submit button", async ({
  page,
  agency,
}) => {
  const [{ id }] = await agency.sql(
    "select id from clients where business_name = 'Arai Acupuncture'",
  );
  await signIn(page);
  await page.goto(`/admin/crm/${id}`);
  await button(page, "Change agreement").press("Enter");
  await page.getByRole("menuitem", { name: "Change plan" }).press("Enter");
  const dialog = page.getByRole("dialog", { name: "Change plan" });
  await expect(dialog.getByLabel("Package")).toBeVisible();
  await expect(dialog).toBeFocused();
});

test("Assigned VA acts on a choice, and every assignment says how it went", async ({
  page,
  agency,
}) => {
  const clientId = await openNewLead(page, agency, "?tab=assignment");
  const dialog = page.getByRole("dialog");
  const assigned = select(page, "Assigned VA");

  async function expectToast(text) {
    await expect(page.locator("[data-sonner-toast]")).toHaveText([text]);
    await page.mouse.move(0, 0);
    await page.clock.fastForward(10_000);
    await expect(page.locator("[data-sonner-toast]")).toHaveCount(0);
  }
  async function failsThenSucceeds(procedure, act) {
    await page.route(`**/rpc/placements/${procedure}`, (route) => route.abort(), { times: 1 });
    await act();
    await expectToast("Failed to update");
    await act();
    await expectToast("Updated successfully");
  }
  async function fillHours(hours) {
    await dialog.getByLabel("Hours per week").fill(hours);
    const anyway = dialog.getByLabel("Assign anyway");
    if (await anyway.isVisible()) await anyway.check();
  }
  const save = () => button(dialog, "Save assignment").click();
  async function choose(item) {
    await page
      .getByRole("button", { name: /^Change .*placement$/ })
      .last()
      .click();
    await page.getByRole("menuitem", { name: item }).click();
  }

  await assigned.focus();
  await moveTo(page, "ArrowDown", "Unassigned");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("option").nth(1)).toBeFocused();
  await expect(dialog).toHaveCount(0);
  await page.keyboard.press("Enter");
  await save();
  await expectToast("Failed to update");
  await expect(dialog.getByLabel("Hours per week")).toHaveAttribute("aria-invalid", "true");
  await fillHours("1");
  await failsThenSucceeds("assign", save);
  await expect(assigned).toBeFocused();

  await choose("Change hours or assistant");
  await fillHours("2");
  await failsThenSucceeds("assign", save);

  await button(page, "Add a second VA").click();
  await dialog.getByLabel("Assistant", { exact: true }).selectOption({ index: 1 });
  await fillHours("1");
  await save();
  await expectToast("Updated successfully");
  await failsThenSucceeds("makeLead", () => choose("Make lead"));

  await assigned.click();
  await option(page, "Unassigned").click();
  await failsThenSucceeds("end", () => button(dialog, "End placement").click());

  await choose("End placement");
  await page.route("**/rpc/placements/end", (route) =>
    route.fulfill({
      status: 409,
      json: { json: { defined: false, code: "CONFLICT", status: 409, message: "It has ended." } },
    }),
  );
  await button(dialog, "End placement").click();
  await expectToast(/^Failed to update\s*It has ended\.$/);
  expect(
    await agency.sql(
      "select hours_per_week from placements where client_id = $1 and status = 'active'",
      [clientId],
    ),
  ).toEqual([{ hours_per_week: 2 }]);
});
