import { readFile } from "node:fs/promises";
import { expect, expectSoundAtBothWidths, signIn, test, VA } from "./support/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("a search asks for the owner's skill and a tool, and a candidate's test task is sent and scored", async ({
  page,
  agency,
  smtp,
  openBrowser,
}) => {
  test.slow();
  const [{ id }] = await agency.sql(
    "select id from clients where business_name = 'Marchetti Travel'",
  );
  // Sample people are never mailed.
  await agency.sql("delete from sample_addresses where address = $1", [VA]);
  const dialog = page.getByRole("dialog");
  const ines = await openBrowser();
  await signIn(page);
  await signIn(ines, VA);

  await test.step("the owner renames a skill, and is shown what removing another touches", async () => {
    await page.goto("/admin/vas?tab=skills");
    await button(page, "Actions for Executive support").click();
    await page.getByRole("menuitem", { name: "Rename" }).click();
    await dialog.getByLabel("Name").fill("Travel planning");
    await button(dialog, "Rename skill").click();
    await expect(button(page, "Actions for Travel planning")).toBeVisible();
    await button(page, "Actions for Light marketing").click();
    await page.getByRole("menuitem", { name: "Remove" }).click();
    await expect(dialog).toContainText("Bianca Reyes");
    await expectSoundAtBothWidths(page);
    await button(dialog, "Remove skill").click();
    await expect(page.getByText("Skill removed")).toBeVisible();

    await page.goto("/apply");
    await expect(page.getByLabel("Travel planning")).toBeVisible();
    await expect(page.getByLabel("Light marketing")).toHaveCount(0);
  });

  const row = page
    .getByRole("region", { name: "Ranking" })
    .getByRole("listitem")
    .filter({ hasText: "Inés Montoya" });

  await test.step("a required tool puts an assistant outside the brief, until the profile lists it", async () => {
    await page.goto(`/admin/crm/${id}/search`);
    await button(page, "Edit brief").click();
    await dialog.getByLabel("Required tools").fill("gmail, Air");
    await button(dialog, "Add Airtable").click();
    await expect(dialog.getByLabel("Required tools")).toHaveValue("gmail, Airtable, ");
    await button(dialog, "Save brief").click();
    await expect(dialog).toHaveCount(0);
    await expect(row).toContainText("Does not list Airtable among their tools");

    await ines.goto("/va/profile");
    await expect(ines.getByLabel("Travel planning")).toBeChecked();
    await ines.getByLabel("Tools").fill("Gmail, AIRTABLE");
    await button(ines, "Save profile").click();
    await expect(row).not.toContainText("Does not list");
  });

  await test.step("the task is mailed, and an answer survives a reload and a refused file", async () => {
    await button(row, "Send test task for Inés Montoya").click();
    await dialog.getByLabel("Task").fill("Plan two days in <b>Lisbon</b>");
    await expectSoundAtBothWidths(page);
    await button(dialog, "Send test task").click();
    await expect
      .poll(() => smtp.receivedBy(VA).map(({ subject }) => subject))
      .toContain("You have a test task");

    await ines.goto("/va/dashboard");
    await ines.getByRole("link", { name: "Plan two days in <b>Lisbon</b>" }).click();
    await ines.getByLabel("Your answer").fill("Day one is Belém.");
    await ines.reload();
    await expect(ines.getByLabel("Your answer")).toHaveValue("Day one is Belém.");
    await ines.locator("[type=file]").setInputFiles([
      { name: "plan.html", mimeType: "text/html", buffer: Buffer.from("<p>") },
      { name: "plan.txt", mimeType: "text/plain", buffer: Buffer.from("Tram 28") },
    ]);
    await expect(ines.getByText("plan.html was not attached")).toBeVisible();
    await expectSoundAtBothWidths(ines);
    await button(ines, "Send answer").click();
    await expect(ines.getByText("We have your answer.")).toBeVisible();
  });

  await test.step("the owner reads and scores it, and the ranking says what it earned", async () => {
    await expect(row).toContainText("Test to score");
    await button(row, "Open test task for Inés Montoya").click();
    await expect(dialog).toContainText("Day one is Belém.");
    const downloading = page.waitForEvent("download");
    await dialog.getByRole("link", { name: "plan.txt" }).click();
    expect(await readFile(await (await downloading).path(), "utf8")).toBe("Tram 28");
    await expectSoundAtBothWidths(page);

    await button(dialog, "Change task or deadline").click();
    await dialog.getByLabel("Time").fill("18:30");
    await button(dialog, "Save test task").click();
    await expect(dialog.getByText(/^Due .*:30/)).toBeVisible();

    await ines.getByLabel("Your answer").fill("Day one is Belém. Day two is");
    await dialog.getByLabel("Score, from 1 to 10").fill("10");
    await button(dialog, "Save score").click();
    await expect(row).toContainText("test task 10 of 10 (20 of 20 points)");
    await expect(ines.getByText("Your latest changes were not sent.")).toBeVisible();
    await expect(ines.getByLabel("Your answer")).toHaveValue("Day one is Belém. Day two is");
  });
});
