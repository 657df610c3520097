import { signInAsClient } from "./support/client";
import { expect, expectSoundAtBothWidths, signIn, test, VA } from "./support/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("tools that a client and an assistant list become a checklist when the assistant is replaced", async ({
  page: hana,
  agency,
  openBrowser,
}) => {
  const [{ clientId, address, placementId }] = await agency.sql(
    `select c.id as "clientId", address, p.id as "placementId" from clients c
      join client_emails e on e.client_id = c.id and is_primary
      join placements p on p.client_id = c.id and p.status = 'active' and covers_id is null
      where business_name = 'Weiss & Field'`,
  );
  await agency.sql("delete from tool_grants where client_id = $1", [clientId]);
  await signInAsClient(hana, agency, address);
  await hana.goto("/my/tools");
  await expect(hana.getByText("No tools are listed as in use.")).toBeVisible();

  await test.step("the client adds a tool, and a link with a password is refused", async () => {
    await button(hana, "Add a tool").click();
    await hana.getByLabel("Tool", { exact: true }).fill("Gmail");
    await hana.getByLabel("Who has access").selectOption("Inés Montoya");
    const link = hana.getByLabel("Link to your password manager");
    await link.fill("https://hana:hunter2@vault.example.com/items/7");
    await button(hana, "Save tool").click();
    await expect(hana.getByText("This link has a password")).toBeVisible();
    await expectSoundAtBothWidths(hana);
    await link.fill("https://vault.example.com/items/7");
    await button(hana, "Save tool").click();
    await expect(hana.getByRole("link", { name: "Open in vault.example.com" })).toBeVisible();
  });

  const staff = await openBrowser();
  await test.step("the assistant adds one, and can change none", async () => {
    await signIn(staff, VA);
    await staff.goto(`/va/clients/${clientId}`);
    await button(staff, "Add tool").click();
    await staff.getByLabel("Tool", { exact: true }).fill("Canva");
    await button(staff, "Save tool").click();
    const inUse = staff.getByRole("list", { name: "Tools in use" });
    await expect(inUse.getByRole("listitem")).toHaveText([/Canva/, /Gmail/]);
    await expect(inUse.getByRole("button")).toHaveCount(0);
    await expect(hana.getByText("Canva")).toBeVisible();
  });

  await signIn(staff);
  const [successor] = await agency.sql(
    `select a.id, name from assistants a join users u on u.id = user_id
      where status = 'available' and a.id not in (select assistant_id from placements where client_id = $1)
      order by name limit 1`,
    [clientId],
  );
  const json = { clientId, assistantId: successor.id, replacesId: placementId, hoursPerWeek: 2 };
  const replaced = await staff.request.post("/rpc/placements/assign", {
    data: { json: { ...json, allowOverbooking: true } },
  });
  expect(replaced.status()).toBe(200);

  await test.step("the client copies the list for the successor, and ticks one off", async () => {
    await button(
      hana.getByRole("status").filter({ hasText: successor.name }),
      "Copy the list",
    ).click();
    await hana.getByRole("dialog").getByLabel("Canva").uncheck();
    await button(hana, "Copy these tools").click();
    await expect(hana.getByRole("region", { name: "In use" }).getByRole("listitem")).toHaveText([
      new RegExp(`Gmail${successor.name}`),
    ]);
    await expectSoundAtBothWidths(hana);
    await hana.getByRole("link", { name: "Overview" }).click();
    await hana.getByRole("link", { name: /Open list.*Revoke Inés Montoya’s access/ }).click();
    await hana.getByRole("checkbox", { name: "Gmail revoked for Inés Montoya" }).click();
    await expect(hana.getByText("Revoked by Hana Weiss")).toBeVisible();
  });

  await test.step("the owner finds the rest in the queue, and ticks it", async () => {
    await staff.goto("/admin/dashboard");
    await staff.getByRole("button", { name: /^Show \d+ more/ }).click();
    const row = staff.getByRole("listitem").filter({ hasText: "revoke Inés Montoya’s access" });
    await expect(row).toContainText("1 tool left");
    await row.getByRole("link", { name: "Open checklist" }).click();
    const canva = staff.getByRole("checkbox", { name: "Canva revoked for Inés Montoya" });
    await expect(canva).toBeInViewport();
    await expectSoundAtBothWidths(staff);
    await canva.click();
    await expect(staff.getByText("Revoked by Maren Holt")).toBeVisible();
    await expect(hana.getByText("Everything on this list is revoked.")).toBeVisible();
  });
});
