import { readFileSync } from "node:fs";
import { expect, expectSoundAtBothWidths, signIn, SMALL_PHONE, test } from "./support/test";

test.use({ data: "empty" });

const spreadsheet = {
  name: "Leads 2027.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(
    `Leads;;;;;
Name;E-mail;Phone;Shop;Follow up;Budget
Søren Bæk;Soren@Example.com;(415) 555-0132;Bæk Møbler;03/04/2027;900
Park, Ada;ada@example.com;ask her;Park Yoga;;
Bo Lin;;415.555.0133;;;
Cy Moss;cy@example;;;;`,
    "latin1",
  ),
};

async function downloadFrom(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name, exact: true }).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("an owner imports a spreadsheet, works on a client, and undoes the import", async ({
  page,
  agency,
}) => {
  await signIn(page);
  await page.goto("/admin/crm/import");
  await expect(page.getByText("No imports yet")).toBeVisible();
  await expectSoundAtBothWidths(page, SMALL_PHONE);

  await test.step("a file that cannot be read says why", async () => {
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ ...spreadsheet, buffer: Buffer.from("Name,Email\n") });
    await expect(page.getByRole("alert")).toContainText("no rows below them");
    await page.getByRole("button", { name: "Choose another file" }).click();
  });

  await test.step("the owner reads the text in another encoding", async () => {
    const buffer = Buffer.from("Name\nMicha\xb3 Bor", "latin1");
    await page.getByLabel("Choose a file").setInputFiles({ ...spreadsheet, buffer });
    await expect(page.getByLabel("The file’s text")).toContainText("Micha³ Bor");
    await page.getByLabel("Encoding").selectOption("Unicode (UTF-16)");
    await expect(page.getByRole("alert")).toContainText("no rows below them");
    await page.getByLabel("Encoding").selectOption("Central European");
    await expect(page.getByRole("list", { name: "Rows" })).toContainText("Michał Bor");
    await page.getByRole("button", { name: "Choose another file" }).click();
  });

  await test.step("the owner answers a question and corrects the columns", async () => {
    await page.getByLabel("Choose a file").setInputFiles(spreadsheet);
    await expect(page.getByText("The preview needs your answer")).toBeVisible();
    await expect(page.getByRole("button", { name: "Import", exact: true })).toBeDisabled();
    await page.getByLabel("which date is 03/04/2027").selectOption("April 3, 2027 (day first)");
    await page.getByLabel("Shop", { exact: true }).selectOption("Business");
    await page.getByRole("button", { name: "Keep in notes" }).click();

    const rows = page.getByRole("list", { name: "Rows" });
    await expect(rows).toContainText("Budget: 900");
    await expect(rows).toContainText("Bæk Møbler · soren@example.com");
    await expect(rows).toContainText("Apr 3, 2027");
    await expectSoundAtBothWidths(page, SMALL_PHONE);
    await page.getByRole("link", { name: "Refused" }).click();
    await expect(rows.getByRole("listitem")).toHaveText([/Row 6.*Cy Moss.*needs an ending/]);
  });

  await test.step("it runs, and the refused row can be downloaded", async () => {
    await page.getByRole("button", { name: "Import 3 clients" }).click();
    await expect(page.getByText("The import has finished")).toBeVisible({ timeout: 30_000 });
    await expectSoundAtBothWidths(page, SMALL_PHONE);
    expect(await downloadFrom(page, "Download refused rows")).toContain("Cy Moss,cy@example,");
    expect(await agency.sql("select id from outbox union all select id from enquiries")).toEqual(
      [],
    );
  });

  await test.step("the owner moves a client on the board, searches, and edits the notes", async () => {
    await page.getByRole("link", { name: "See clients" }).click();
    await page.getByRole("link", { name: "Board", exact: true }).click();
    await page.getByRole("button", { name: "Move Søren Bæk" }).click();
    await page.getByRole("menuitem", { name: "Move to Onboarding" }).click();
    await expect
      .poll(() => agency.sql("select first_name from clients where stage = 'onboarding'"))
      .toEqual([{ first_name: "Søren" }]);

    await page.keyboard.press("Control+k");
    await page.getByPlaceholder("Search clients, VAs, activity").fill("baek soren");
    await page
      .getByRole("option", { name: /^Søren Bæk/ })
      .first()
      .click();
    await page
      .getByRole("navigation", { name: "Client sections" })
      .getByRole("link", { name: "Notes" })
      .click();
    const notes = page.getByRole("textbox", { name: "Notes" });
    await expect(notes).toHaveValue("Budget: 900");
    await notes.fill("Budget: 900, starts in May");
    await page.getByRole("button", { name: "Save Notes" }).click();
    await expect
      .poll(() => agency.sql("select 1 from clients where internal_notes like '%in May'"))
      .toHaveLength(1);
  });

  await test.step("the export follows the list’s filter", async () => {
    await page.goto("/admin/crm?stage=onboarding");
    const lines = (await downloadFrom(page, "Export")).trimEnd().split("\r\n");
    expect(lines).toEqual([
      expect.stringMatching(/^\ufeffFirst Name,/),
      expect.stringMatching(/^Søren,Bæk,soren@example.com,,'\+14155550132,.*starts in May/),
    ]);
  });

  await test.step("undo removes the others, and says whom it spared", async () => {
    await page.getByRole("link", { name: "Import", exact: true }).click();
    await page.getByRole("link", { name: "Leads 2027.csv" }).click();
    await page.getByRole("button", { name: "Undo import" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Undo import" }).click();
    await expect(page.getByText("Undone for 2 clients. 1 client was changed")).toBeVisible({
      timeout: 30_000,
    });
    await expect(page.getByRole("list", { name: "Kept as is" })).toContainText("Søren Bæk");
    await expectSoundAtBothWidths(page, SMALL_PHONE);

    await page.getByRole("link", { name: "See clients" }).click();
    await expect(page.getByRole("row")).toHaveText([/Stage/, /Søren Bæk/]);
  });
});
