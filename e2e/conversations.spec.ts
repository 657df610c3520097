import { signInAsClient } from "./support/client";
import { expect, expectSound, PHONE, signIn, test, VA } from "./support/test";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const threadOf = (page) => page.getByRole("region", { name: "Conversation", exact: true });
const entry = (page, text) => threadOf(page).getByRole("listitem").filter({ hasText: text });
const box = (page, name = "Your message") => page.getByRole("textbox", { name, exact: true });

async function write(page, text, send = "Send") {
  await box(page).fill(text);
  await button(page, send).click();
  await expect(box(page)).toHaveValue("");
}

test("what is written with no signal is kept for its writer, and arrives once", async ({
  page,
  context,
  agency,
  whileOffline,
}) => {
  const arrived = async (text) =>
    (await agency.sql("select id from comments where text = $1", [text])).length;
  const attach = (name) =>
    page
      .locator("input[type=file]:not([accept])")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from("Gate B12") });
  const uploads = [];
  context.on("response", (reply) => reply.url().endsWith("/files/upload") && uploads.push(reply));
  const cut = (route) => route.abort();
  await page.setViewportSize(PHONE);
  const clientId = await signInAsClient(page, agency, "hana@example.com");

  await test.step("a message outlasts a reload, and two tabs send it once", async () => {
    await page.goto("/my/conversation");
    await expect(box(page)).toBeEnabled();
    await context.route("**/rpc/**", cut);
    await whileOffline(async () => {
      await attach("boarding-pass.txt");
      await write(page, "I land at six");
      await write(page, "Make that seven");
      await expect(entry(page, "Waiting for a connection")).toHaveCount(2);
    });
    await page.reload();
    await expect(entry(page, "I land at six")).toContainText("Waiting for a connection");
    await expectSound(page);
    const otherTab = await context.newPage();
    await otherTab.goto("/my/hours");
    await expect(otherTab.getByText("2 messages not sent yet")).toBeVisible();

    await context.unroute("**/rpc/**", cut);
    await whileOffline(async () => {});
    await expect(page.getByRole("link", { name: /boarding-pass\.txt/ })).toBeVisible();
    await expect(entry(page, /Sending…|Waiting for/)).toHaveCount(0);
    await expect(entry(page, /I land|Make that/)).toHaveText([/at six/, /seven/]);
    await expect(otherTab.getByText("not sent yet")).toHaveCount(0);
    expect([await arrived("I land at six"), uploads.length]).toEqual([1, 1]);
    await otherTab.close();
  });

  await test.step("a lost reply doubles neither the message nor its upload", async () => {
    const loseReply = async (route) => {
      await route.fetch();
      // The request's key would end with its tab, and then only the send key is left.
      await agency.sql("delete from request_keys");
      await route.abort();
    };
    await page.route("**/threads/post", loseReply, { times: 1 });
    const resent = page.waitForResponse("**/threads/post");
    await attach("hotel.txt");
    await write(page, "And the hotel");
    await resent;
    await expect(entry(page, "And the hotel")).toHaveCount(1);
    expect([await arrived("And the hotel"), uploads.length]).toEqual([1, 2]);
  });

  await test.step("a refused task keeps its text, and no one else sees or sends it", async () => {
    await page.goto("/my/tasks");
    await box(page, "New task").fill("Renew my passport\nIt ends in May");
    await button(page, "Date and more").click();
    await page.getByLabel("Due", { exact: true }).fill("1999-05-01");
    await button(page, "Send").click();
    await expect(page.getByRole("alert")).toHaveText(/Not sent. Choose a year from 2000/);
    await button(page, "Edit").click();
    await expect(box(page, "New task")).toHaveValue("Renew my passport\nIt ends in May");
    await page.getByLabel("Due", { exact: true }).fill("2027-05-01");
    await context.route("**/tasks/add", cut);
    await button(page, "Send").click();
    await expect(page.getByText("Waiting for a connection")).toBeVisible();
    await button(page, "Sign out").click();
    await expect(page).not.toHaveURL("/my/tasks");
    await context.unroute("**/tasks/add", cut);

    await signIn(page, VA);
    await page.goto(`/va/conversations/${clientId}`);
    await write(page, "Safe travels");
    await expect.poll(() => arrived("Safe travels")).toBe(1);
    await expect(page.getByText("Renew my passport")).toHaveCount(0);
    const passports = () => agency.sql("select details from tasks where title ~ 'my passport'");
    expect(await passports()).toEqual([]);

    await signInAsClient(page, agency, "hana@example.com");
    await page.goto("/my/hours");
    await expect.poll(passports).toEqual([{ details: "It ends in May" }]);
  });
});

test("a client and an assistant see each other live, and a private note stays private", async ({
  page: hana,
  agency,
  openBrowser,
}) => {
  const statusOf = (page) => page.getByRole("definition").first();
  await hana.setViewportSize(PHONE);
  await signInAsClient(hana, agency, "hana@example.com");
  await hana.goto("/my/tasks");
  await box(hana, "New task").fill("Send the studio update\nUse www.example.com/template.");
  await button(hana, "Date and more").click();
  await hana.getByLabel("Repeats").selectOption("Weekly");
  await button(hana, "Thursday").click();
  await expect(hana.getByText("Every week on Thursday. Due Thu, Mar 11")).toBeVisible();
  await expectSound(hana);
  await box(hana, "New task").press("Control+Enter");
  await hana.getByRole("link", { name: "Open “Send the studio update”" }).click();
  await expect(hana.getByRole("heading", { level: 1 })).toHaveText("Send the studio update");
  await expect(hana.getByRole("link", { name: "www.example.com/template" })).toHaveAttribute(
    "href",
    "https://www.example.com/template",
  );
  const taskId = hana.url().split("/").at(-1);
  const ines = await openBrowser();
  await signIn(ines, VA);
  await ines.goto(`/va/tasks/${taskId}`);

  await test.step("a note's draft comes back as a note", async () => {
    await button(ines, "Private note").click();
    await box(ines, "Your private note").fill("The last one went out late");
    await ines.reload();
    await button(ines, "Message").click();
    await expect(box(ines)).toHaveValue("");
    await button(ines, "Private note (draft)").click();
    await button(ines, "Save private note").click();
    await expect(entry(ines, "went out late")).toContainText("hidden from the client");
    await button(ines, "Message").click();
  });

  await test.step("a question arrives under typed text, and the answer hands the task back", async () => {
    await box(hana).fill("To the whole");
    await write(ines, "Who should get it?", "Ask and wait");
    await expect(statusOf(hana)).toHaveText("Waiting on you");
    await expect(entry(hana, /^New$/)).toBeVisible();
    await expect(hana.getByText("went out late")).toHaveCount(0);
    await expectSound(hana);
    await box(hana).pressSequentially(" list");
    await button(hana, "Send").click();
    await expect(entry(ines, "To the whole list")).toContainText("answered and handed this back");
    await expect(statusOf(ines)).toHaveText("To do");
  });

  await test.step("two edits of one field are both shown, and a rule from the API survives", async () => {
    const [{ id }] = await agency.sql(
      "update repeats set rule = 'FREQ=MONTHLY;BYDAY=-1FR' where title ~ 'studio update' returning id",
    );
    await expect(ines.getByText(/Every month on.* last Friday/)).toBeVisible();
    await button(ines, "Change repeat").click();
    await ines.getByLabel("Task name").fill("Monthly update");
    await agency.sql("update repeats set title = 'Studio news' where id = $1", [id]);
    await button(ines, "Save repeat").click();
    await expect(ines.getByRole("group", { name: "Task name" })).toContainText("Studio news");
    await expectSound(ines);
    await button(ines, "Keep mine").click();
    await expect
      .poll(() => agency.sql("select title, rule from repeats where id = $1", [id]))
      .toEqual([{ title: "Monthly update", rule: "FREQ=MONTHLY;BYDAY=-1FR" }]);
  });

  await test.step("a move is undone, and one that came too late says so", async () => {
    await button(ines, "Mark done").click();
    await expect(statusOf(hana)).toHaveText("Done");
    await button(ines, "Undo").click();
    await expect(statusOf(ines)).toHaveText("To do");

    await ines.route("**/threads/post", (route) => route.abort());
    await write(ines, "Which photo?", "Ask and wait");
    await button(hana, "Mark done").click();
    await expect(statusOf(hana)).toHaveText("Done");
    await ines.unroute("**/threads/post");
    await expect(ines.getByText("had already changed it to “Done”")).toBeVisible();
    await write(hana, "The one of the porch", "Reopen with this comment");
    await expect(statusOf(ines)).toHaveText("To do");

    await entry(hana, "the porch")
      .getByRole("button", { name: /^Remove/ })
      .click();
    await button(hana, "Remove").click();
    await expect(ines.getByText("the porch")).toHaveCount(0);
  });

  await test.step("someone who reads older messages is not moved by a new one", async () => {
    await agency.sql(
      `insert into comments (thread_id, task_id, client_id, kind, text, author_name, author_party, created_at)
       select id, id, client_id, 'message', 'Step ' || step || '.', 'Maren Holt', 'agency', $2
       from tasks, generate_series(1, 110) step where id = $1 order by step`,
      [taskId, agency.ctx.clock.now()],
    );
    await hana.reload();
    await button(hana, "Show older").click();
    await expect(entry(hana, "Step 11.")).toBeAttached();
    await expect(entry(hana, "Step 61.")).toBeInViewport();
    await entry(hana, "Step 11.").scrollIntoViewIfNeeded();
    const before = await entry(hana, "Step 11.").boundingBox();
    await write(ines, "It has gone out");
    await expect(hana.getByText("New message from Inés Montoya")).toBeAttached();
    expect(await entry(hana, "Step 11.").boundingBox()).toEqual(before);

    const unread = () =>
      agency.sql(
        "select 1 from unread_comments join comments on id = comment_id where text = 'It has gone out'",
      );
    expect(await unread()).toHaveLength(1);
    await button(hana, "New below").click();
    await expect(entry(hana, "It has gone out")).toBeInViewport();
    await expect.poll(unread).toEqual([]);
  });
});
