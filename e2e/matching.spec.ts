import { expect, expectSound, PHONE, signIn, test, VA } from "./support/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });

test("the owner replaces an assistant, from the request to the changeover", async ({
  page,
  agency,
  smtp,
}) => {
  test.slow();
  const [{ id }] = await agency.sql(
    "select id from clients where business_name = 'Arai Acupuncture'",
  );
  // Sample people are never mailed.
  await agency.sql("delete from sample_addresses where address = 'keiko@example.com'");
  const dialog = page.getByRole("dialog");
  await signIn(page);

  await test.step("one action opens a search on a new clock, without the current assistant in it", async () => {
    await page.goto(`/admin/crm/${id}?tab=assignment`);
    await button(page, "Replace assistant").click();
    await dialog.getByLabel("Reason").fill("She needs afternoons.");
    await button(dialog, "Start the replacement").click();
    await expect(page.getByRole("region", { name: "10-day replacement" })).toContainText(
      "Day 0 of 10",
    );
    await expect(page.getByLabel("Shortlist Dalia Ferreira")).toBeDisabled();
    await expect(page.getByText("Was replaced for this client")).toBeVisible();
    await expectSound(page);
  });

  await test.step("a refused shortlist keeps its text, and a sent one holds the hours", async () => {
    await page.getByLabel("Shortlist Inés Montoya").check();
    await page.getByLabel("Shortlist Valentina Cruz").check();
    await button(page, "Write shortlist").click();
    await dialog.getByLabel("Why Inés Montoya").fill("Keeps a calm calendar.");
    await button(dialog, "Send shortlist").click();
    await expect(dialog.getByText("Say why this assistant is a good fit")).toBeVisible();
    await dialog.getByLabel("Why Valentina Cruz").fill("Knows bookings.");
    await expectSound(page);
    await button(dialog, "Send shortlist").click();
    await expect(page.getByText("Held until Mar 14, 2027")).toBeVisible();
    await expect
      .poll(() =>
        smtp
          .receivedBy("keiko@example.com")
          .map(({ text }) => text)
          .join(),
      )
      .toContain("Keeps a calm calendar.");
    await page.setViewportSize(PHONE);
    await expectSound(page);
  });

  await test.step("the client's choice places the successor, who finds the checklist", async () => {
    await button(
      page.getByRole("listitem", { name: "Inés Montoya" }),
      "Record as client’s choice",
    ).click();
    await expect(dialog.getByLabel("First day")).toHaveValue("2027-03-19");
    await button(dialog, "Record choice").click();
    await expect(page.getByText("Inés Montoya starts on Mar 19, 2027")).toBeVisible();
    await link(page, "Open the checklist").last().click();
    await expect(page.getByText("to Mar 18, 2027")).toBeVisible();
    await expect(page.getByText("Starts Mar 19, 2027")).toBeVisible();
    await expectSound(page);

    await page.goto("about:blank");
    await page.context().clearCookies();
    await signIn(page, VA);
    await page.goto("/va/clients");
    await expect(page.getByText("You get access on your first day")).toBeVisible();
    await page.getByLabel("Hold the introduction call").check();
    await expect(page.getByText("1 of 5 done")).toBeVisible();
    await expectSound(page);
  });
});
