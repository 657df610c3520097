import { signInAsClient } from "./support/client";
import { expect, expectSoundAtBothWidths, signIn, test, VA } from "./support/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const DAY_MS = 24 * 60 * 60 * 1000;

test("an unsigned hire signs, is placed, is replaced by a swapped successor, and loses every tool", async ({
  page,
  agency,
  smtp,
  openBrowser,
}) => {
  test.slow();
  const address = "keiko@example.com";
  const [keiko] = await agency.sql("select client_id as id from client_emails where address = $1", [
    address,
  ]);
  const ofInes = "(select a.id from assistants a join users u on u.id = user_id where email = $1)";
  // Sample people are never mailed, and the sample's Inés has signed already.
  await agency.sql("delete from sample_addresses where address = $1", [address]);
  await agency.sql(`delete from papers where assistant_id = ${ofInes}`, [VA]);
  const dialog = page.getByRole("dialog");
  const preview = dialog
    .getByRole("region", { name: "Preview of this change" })
    .getByRole("listitem");
  const team = `/admin/crm/${keiko.id}?tab=assignment`;
  const subjects = () => smtp.receivedBy(address).map(({ subject }) => subject);
  async function choose(name) {
    const select = dialog.getByLabel("Assistant", { exact: true });
    await select.selectOption(await select.getByRole("option", { name }).getAttribute("value"));
  }
  const [ines, client] = [await openBrowser(), await openBrowser()];
  await signIn(page);

  await test.step("the owner is warned of the missing NDA, and sends it", async () => {
    await page.goto(team);
    await button(page, "Change VA").click();
    await choose("Inés Montoya");
    await expect(preview).toHaveText([
      /Dalia Ferreira stops working/,
      /Inés Montoya works from today/,
    ]);
    const warning = dialog
      .getByRole("listitem")
      .filter({ hasText: /has not signed “Non-?disclosure/i });
    await expectSoundAtBothWidths(page);
    await warning.getByRole("button", { name: "Send it now" }).click();
    await button(dialog, "Send to sign").click();
    await expect(warning).toContainText("waiting for a signature");

    await signIn(ines, VA);
    await ines.goto("/va/dashboard");
    await ines.getByRole("link", { name: "Read and sign" }).click();
    await ines.getByLabel("Your full name").fill("Inés Montoya");
    await ines.getByLabel("I have read this paper").check();
    await button(ines, "Sign").click();
    await expect(warning).toBeHidden();
  });

  await test.step("Inés is placed, and lists a tool of the client’s", async () => {
    await dialog.getByLabel("Hours per week").fill("9");
    await button(dialog, "Save assignment").click();
    await expect(dialog).toBeHidden();
    await ines.goto(`/va/clients/${keiko.id}`);
    await button(ines, "Add tool").click();
    await ines.getByLabel("Tool", { exact: true }).fill("Calendly");
    await button(ines, "Save tool").click();
    await expect(ines.getByRole("list", { name: "Tools in use" })).toContainText("Calendly");
  });

  await test.step("a successor is named and then swapped, and the changeover stays", async () => {
    await button(page, "Change VA").click();
    await choose("Valentina Cruz");
    await dialog.getByLabel("First day").fill("2027-03-11");
    await expect(preview).toHaveText([
      "Inés Montoya’s last day is Mar 10, 2027.",
      "Valentina Cruz works from Mar 11, 2027, for 9 hours a week.",
    ]);
    await button(dialog, "Save assignment").click();
    await expect(page.getByText("Starts Mar 11, 2027")).toBeVisible();

    await button(page, "Change VA").click();
    await choose("Dalia Ferreira");
    await expect(preview).toHaveText([
      "Valentina Cruz does not start on Mar 11, 2027.",
      "Dalia Ferreira works from Mar 11, 2027, for 9 hours a week.",
    ]);
    await button(dialog, "Save assignment").click();
    await expect(dialog).toBeHidden();
    await expect(page.getByText("Mar 9, 2027 to Mar 10, 2027")).toBeVisible();
    await expect.poll(subjects).toContain("Dalia Ferreira starts on Mar 11, 2027");
    await expectSoundAtBothWidths(page);
  });

  await test.step("after her last day Inés cannot open the client, who ticks off her tool", async () => {
    for (const open of [page, ines]) await open.goto("about:blank");
    agency.advance(2 * DAY_MS);
    await signIn(ines, VA);
    const opened = await ines.request.post("/rpc/placements/getMyClient", {
      data: { json: { clientId: keiko.id } },
    });
    expect(opened.status()).toBe(404);

    await signInAsClient(client, agency, address);
    await client.goto("/my");
    await client.getByRole("link", { name: /Open list.*Revoke Inés Montoya’s access/ }).click();
    await client.getByRole("checkbox", { name: "Calendly revoked for Inés Montoya" }).click();
    await expect(client.getByText("Revoked by Keiko Arai")).toBeVisible();
  });
});
