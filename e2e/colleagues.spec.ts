import { signInLinksIn } from "../src/testing/smtp";
import { signInAsClient } from "./support/client";
import { expect, expectSound, PHONE, test } from "./support/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test.use({ viewport: PHONE });

test("a colleague is invited, signs in, writes, and is removed with the page open", async ({
  page: hana,
  agency,
  smtp,
  openBrowser,
}) => {
  const [{ address }] = await agency.sql(
    `select address from clients c join client_emails e on e.client_id = c.id and is_primary
      where business_name = 'Weiss & Field'`,
  );
  const clientId = await signInAsClient(hana, agency, address);
  await agency.sql("delete from colleagues where client_id = $1", [clientId]);
  const email = "zara@example.org";

  await test.step("the client invites, after one slip", async () => {
    await hana.goto("/my/colleagues");
    await expect(hana.getByText("No one else can open your portal yet.")).toBeVisible();
    await hana.getByLabel("Name", { exact: true }).fill("Zara Haddad");
    await hana.getByLabel("Email", { exact: true }).fill(address);
    await button(hana, "Send invitation").click();
    await expect(hana.getByText("This is your own address")).toBeVisible();
    await hana.getByLabel("Email", { exact: true }).fill(email);
    await button(hana, "Send invitation").click();
    await expect(hana.getByText("has not signed in yet")).toBeVisible();
    await expect(hana.getByLabel("Name", { exact: true })).toHaveValue("");
    await expectSound(hana);
  });

  const zara = await openBrowser();
  await test.step("the colleague signs in, and is kept out of billing", async () => {
    await expect.poll(() => smtp.receivedBy(email)).toHaveLength(1);
    await zara.goto(signInLinksIn(smtp.receivedBy(email)[0].text)[0]);
    await button(zara, "Open the client portal").click();
    await expect(hana.getByText(/^Joined /)).toBeVisible();
    await zara.goto("/my/billing");
    await expect(zara).toHaveURL("/my");
  });

  await test.step("the colleague chooses daily mail", async () => {
    await zara.goto("/my/mail");
    await zara.getByRole("radio", { name: /Daily/ }).check();
    await zara.getByLabel("Send it at").selectOption("11 PM");
    await button(zara, "Save choices").click();
    await expect(zara.getByText("Choose a time outside your quiet hours")).toBeVisible();
    await zara.getByLabel("Send it at").selectOption("9 AM");
    await button(zara, "Save choices").click();
    await expect(zara.getByText("Your choices are saved.")).toBeVisible();
    await zara.reload();
    await expect(zara.getByLabel("Send it at")).toHaveValue("9");
    await expectSound(zara);
  });

  await test.step("the colleague writes, and is removed", async () => {
    await zara.goto("/my/conversation");
    await zara.getByRole("textbox").fill("Please book the room for Friday.");
    await button(zara, "Send").click();
    await expect
      .poll(() => agency.sql("select id from comments where author_name = 'Zara Haddad'"))
      .toHaveLength(1);

    await button(hana, "Remove Zara Haddad").click();
    await button(hana, "Remove colleague").click();
    await expect(hana.getByText("No one else can open your portal yet.")).toBeVisible();
    await expect(zara).toHaveURL("/my/sign-in?to=conversation");

    await hana.goto("/my/conversation");
    await expect(hana.getByText("Please book the room for Friday.")).toBeVisible();
  });
});
