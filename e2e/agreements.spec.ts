import { expect, expectSound, pick, signIn, test } from "./support/test";

async function openClient(page, agency, business) {
  const [{ id }] = await agency.sql("select id from clients where business_name = $1", [business]);
  await page.goto(`/admin/crm/${id}`);
  return page.getByRole("region", { name: "Agreement" });
}

test("the owner prices a package, offers it and records the acceptance", async ({
  page,
  agency,
}) => {
  await signIn(page);
  await page.goto("/admin/settings/packages");
  await page.getByRole("button", { name: "Edit Growth" }).click();
  await page.getByLabel("Monthly price").fill("2,750");
  await page.getByRole("button", { name: "Save package" }).click();
  await expect(page.getByText("$2,750")).toBeVisible();
  await expectSound(page);

  const panel = await openClient(page, agency, "Brooks People Partners");
  await panel.getByRole("button", { name: "Write an offer" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Package").selectOption("growth");
  await dialog.getByLabel("Hours a month").fill("0");
  await dialog.getByRole("button", { name: "Send offer" }).click();
  await expect(dialog.getByText("Enter a whole number from 1 to 400")).toBeVisible();
  await dialog.getByLabel("Hours a month").fill("85");
  await expect(dialog).toContainText("85 hours a month, from Mar 10, 2027, for $2,750 a month");
  await expectSound(page);
  await dialog.getByRole("button", { name: "Send offer" }).click();

  await panel.getByRole("button", { name: "Record acceptance" }).click();
  await dialog.getByRole("button", { name: "Record acceptance" }).click();
  await panel.getByText("Accepted text and history").click();
  await expect(panel).toContainText(/Accepted by Imani Brooks on .* recorded by Maren Holt/);

  await expect(panel).toContainText("This plan is waiting for an assistant’s first day.");
  await panel.getByRole("button", { name: "Start without an assistant" }).click();
  await dialog.getByLabel("First day").fill("2027-03-15");
  await expectSound(page);
  await dialog.getByRole("button", { name: "Set first day" }).click();
  await expect(panel).toContainText("Until Sep 14, 2027");
});

test("moving a client to Paused offers to pause service, with a preview", async ({
  page,
  agency,
}) => {
  await signIn(page);
  const panel = await openClient(page, agency, "Arai Acupuncture");
  await pick(page, "Stage", "Paused");
  await page.getByRole("link", { name: "Pause service" }).click();
  await expect(page.getByRole("region", { name: "What changes for the assistants" })).toContainText(
    "Dalia Ferreira has no access while service is paused, from Mar 9, 2027",
  );
  await expectSound(page);

  await page.getByRole("button", { name: "Go back" }).click();
  await expect(panel).toContainText("the agreement is not paused, so billing continues");
  await panel.getByRole("button", { name: "Pause service" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Pause service" }).click();
  await expect(panel).toContainText("Paused since Mar 9, 2027");
});
