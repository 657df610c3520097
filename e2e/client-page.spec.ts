import { once } from "node:events";
import { createServer } from "node:http";
import { signInAsClient } from "./support/client";
import { expect, expectSound, PHONE, signIn, test } from "./support/test";

test("a client answers, renews and keeps typed text through a conflict and a sign-out", async ({
  page,
  agency,
}) => {
  const dialog = page.getByRole("dialog");
  const headline = page.getByRole("heading", { level: 1 });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  async function open(name) {
    const tabs = page.getByRole("navigation", { name: "Client portal" });
    if (name !== "Tasks") await tabs.getByText("More").click();
    await tabs.getByRole("link", { name }).click();
  }
  await page.setViewportSize(PHONE);
  const clientId = await signInAsClient(page, agency, "hana@example.com");

  expect((await page.goto("/my")).headers()["cache-control"]).toBe("no-store");
  await press("Rate");
  await dialog.getByRole("button", { name: "Send" }).click();
  await expect(dialog.getByRole("alert")).toHaveText("Choose a number from 1 to 5");
  await page.getByRole("radio", { name: "5, Wonderful" }).check();
  await dialog.getByRole("button", { name: "Send" }).click();
  await expect(page.getByText("We received your rating.")).toBeVisible();
  await expect(dialog).toBeHidden();

  await open("Hours");
  await page.getByRole("navigation", { name: "Other months" }).getByRole("link").click();
  await expect(headline).toHaveText("Where your hours went.");
  await expect(page.getByRole("region", { name: "Time entries" })).toContainText("Inés Montoya");
  await expectSound(page);

  await open("Tasks");
  await page.getByRole("checkbox", { name: "Confirm next week’s site visits" }).click();
  await expect(page.getByText("Marked as done")).toBeVisible();
  await page.getByRole("navigation", { name: "Tasks" }).getByRole("link", { name: "Done" }).click();
  await expect(page.getByRole("list", { name: "Done and canceled" })).toContainText("site visits");

  await open("Handbook");
  await press("Edit goals");
  const goals = page.getByRole("region", { name: "Goals and preferences" });
  await goals.getByRole("textbox").fill("Open a second studio");
  await agency.sql("update handbooks set goals = 'Hire a junior' where client_id = $1", [clientId]);
  await expect(goals.getByRole("status")).toContainText("Hire a junior");
  await expect(goals.getByRole("button", { name: "Save goals" })).toBeDisabled();
  await expectSound(page);

  await agency.sql("delete from client_tokens");
  await press("Replace theirs with mine");
  await expect(page).toHaveURL("/my/sign-in?to=handbook");
  await signInAsClient(page, agency, "hana@example.com");
  await page.reload();
  await press("Replace theirs with mine");
  await expect(goals.getByRole("textbox")).toBeHidden();
  await expect(goals).toContainText("Open a second studio");

  await press("Sign out");
  await page.goto("/my/link/one-that-was-used");
  await expect(headline).toHaveText("That link no longer works.");

  await signInAsClient(page, agency, "ingrid@example.com");
  await page.goto("/my/plan");
  await expectSound(page);
  await press("Switch to Growth");
  await dialog.getByLabel("Your full name").fill("Ingrid Sørlie");
  await press("Accept these terms");
  await expect(headline).toHaveText("Your next term is confirmed.");
});

test("a redirect whose reply is still arriving raises no error", async ({ page, agency }) => {
  const toSignIn = await (await page.request.get("/my/hours.data")).body();
  await signInAsClient(page, agency, "hana@example.com");
  await page.goto("/my/handbook");
  await expect(page.getByRole("button", { name: "Edit goals" })).toBeEnabled();

  // This stands for a slow network: the redirect arrives, but the end of its reply does not.
  const slow = createServer((_, response) => response.writeHead(202).write(toSignIn));
  await once(slow.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${slow.address().port}`;
  await page.route("**/my/hours.data*", (route) => route.continue({ url }));

  const links = page.getByRole("navigation");
  const arrived = page.waitForResponse((response) => response.url().startsWith(url));
  await links.getByRole("link", { name: "Hours", exact: true }).click();
  await arrived;
  await links.getByRole("link", { name: "Tasks" }).click();
  await expect(page).toHaveURL("/my/tasks");
  await expect(page.getByRole("checkbox").first()).toBeVisible();
  slow.closeAllConnections();
  slow.close();
});

test("the owner gives a client a stand-in, and takes it back by declining the absence", async ({
  page,
  agency,
}) => {
  await signIn(page);
  await page.goto("/admin/vas?tab=time-off");
  await page.getByRole("button", { name: "Arrange a stand-in for Marisol Vega" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Stand-in").selectOption({ index: 1 });
  await dialog.getByLabel("Hours per week").fill("1");
  await expectSound(page);
  await dialog.getByRole("button", { name: "Save and notify the client" }).click();
  await expect(
    page.getByRole("button", { name: "Change stand-in for Marisol Vega" }),
  ).toBeVisible();

  const absence = page.getByRole("listitem").filter({ hasText: "My sister’s wedding" });
  await absence.getByRole("button", { name: "Undo approval" }).click();
  await dialog.getByRole("button", { name: "Undo approval" }).click();
  await expect
    .poll(() => agency.sql("select id from placements where covers_id is not null"))
    .toEqual([]);
});
