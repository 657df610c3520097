import { weigh } from "../bench/support/weigh";
import { pickFirstTime } from "./support/booking";
import { signInAsClient } from "./support/client";
import { expect, expectSound, PHONE, signIn, SMALL_PHONE, test, VA } from "./support/test";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const tabs = (page) => page.getByRole("navigation", { name: "Client portal" });

test("a client on a phone delegates, answers, undoes a tick, uses a starter and books a call", async ({
  page,
  agency,
  openBrowser,
  whileOffline,
}) => {
  test.slow();
  await page.setViewportSize(PHONE);
  const clientId = await signInAsClient(page, agency, "hana@example.com");
  await agency.sql("delete from unread_comments where person_id = $1", [clientId]);
  await agency.sql("update clients set time_zone = null where id = $1", [clientId]);
  const ines = await openBrowser();
  await signIn(ines, VA);
  async function asInes(json) {
    const reply = await ines.request.post("/rpc/workspace/threads/post", { data: { json } });
    expect(reply.status()).toBe(200);
  }
  const title = "Book my flight to Lisbon";
  const stored = async () =>
    (await agency.sql("select id, status from tasks where title = $1", [title]))[0];
  const waiting = region(page, "Waiting on you");
  const dialog = page.getByRole("dialog");

  await test.step("the first screen loads at most 170 kB of script", async () => {
    const fresh = await page.context().newPage();
    const { script } = await weigh(fresh, "/my", region(fresh, "Your hours"));
    expect(script).toBeLessThanOrEqual(170_000);
  });

  await test.step("the box is on the first screen, and a question arrives by itself", async () => {
    await page.goto("/my");
    await expect(button(page, "Send")).toBeInViewport({ ratio: 1 });
    await page.getByLabel("New task").fill(title);
    await button(page, "Send").click();
    await expect(page.getByText("Task added.")).toBeVisible();
    await asInes({ threadId: (await stored()).id, text: "Which airport?", moveTo: "waiting" });
    await asInes({ threadId: clientId, text: "I will be online an hour later tomorrow." });
    await expect(waiting).toContainText("Which airport?");
    await expect(tabs(page).getByRole("link", { name: /Conversation.*1 unread/ })).toBeVisible();
    await expectSound(page);

    await page.setViewportSize(SMALL_PHONE);
    const topOf = async (tab) => (await tab.boundingBox()).y;
    expect(await topOf(tabs(page).getByText("More"))).toBe(
      await topOf(tabs(page).getByRole("link", { name: "Overview" })),
    );
    await page.setViewportSize(PHONE);
  });

  await test.step("an answer typed with no signal is sent once", async () => {
    await waiting.getByRole("button", { name: `Answer : ${title}` }).click();
    await expect(tabs(page).getByRole("link", { name: "Tasks", exact: true })).toBeVisible();
    await whileOffline(async () => {
      await waiting.getByRole("textbox").fill("Newark, please");
      await button(waiting, "Send answer").click();
      await expect(waiting).toContainText("Waiting for a connection");
    });
    await expect(waiting).toContainText("Your answer was sent", { timeout: 20_000 });
    expect(await agency.sql("select 1 from comments where text = 'Newark, please'")).toHaveLength(
      1,
    );
  });

  await test.step("the client sets a time zone, and reads the conversation", async () => {
    await button(waiting, "Set zone").click();
    await dialog.getByLabel("Time zone").selectOption("Asia/Tokyo");
    await button(dialog, "Save time zone").click();
    await expect(page.getByText("Times are in Japan Standard Time.")).toBeVisible();
    await expect(region(page, /^Your assistant/)).toContainText("your time (Japan Standard Time)");

    await waiting.getByRole("link", { name: "Conversation" }).click();
    await expect(page.getByText("I will be online an hour later tomorrow.")).toBeVisible();
    await expect(tabs(page).getByRole("link", { name: "Conversation", exact: true })).toBeVisible();
  });

  await test.step("a tick is undone, and a starter becomes a repeating task", async () => {
    await asInes({ threadId: (await stored()).id, moveTo: "doing" });
    await tabs(page).getByRole("link", { name: "Tasks" }).click();
    const tick = region(page, "In progress").getByRole("checkbox", { name: title });
    await tick.click();
    await expect(tick).toBeChecked();
    expect((await stored()).status).toBe("done");
    await button(page, `Undo: ${title}`).click();
    await expect(tick).not.toBeChecked();
    expect((await stored()).status).toBe("doing");

    await page.getByText("Ideas for what else to hand over").click();
    await expectSound(page);
    await page.getByRole("button", { name: /^Chase unpaid invoices/ }).click();
    await expect(dialog.getByLabel("Details")).toHaveValue(/Where the invoices are:/);
    await button(dialog, "Add task").click();
    await expect(region(page, "To do")).toContainText("Chase unpaid invoices");
    await expect(page.getByRole("button", { name: /^Chase unpaid invoices/ })).toBeHidden();
    await page.getByRole("link", { name: "Repeating" }).click();
    await expect(page).toHaveURL("/my/tasks?tab=repeating");
    await expect(page.getByRole("list", { name: "Repeating tasks" })).toContainText("Chase unpaid");
  });

  await test.step("a search loads no page, opens its result and is there on the way back", async () => {
    const loads = [];
    page.on("request", (request) => loads.push(request.url()));
    await page.getByRole("searchbox").fill("Newark, please");
    await page.getByRole("list", { name: "Results" }).getByRole("link").first().click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    expect(loads.filter((url) => url.includes("find="))).toEqual([]);
    await page.goBack();
    await expect(page.getByRole("searchbox")).toHaveValue("Newark, please");
  });

  await test.step("the client books a call", async () => {
    await tabs(page).getByText("More").click();
    await tabs(page).getByRole("link", { name: "Book a call" }).click();
    const time = await pickFirstTime(page);
    await expectSound(page);
    await page.getByRole("button", { name: /^Book / }).click();
    await expect(region(page, "Your check-ins")).toContainText(`${time} (Japan Standard Time)`);
  });

  await test.step("a task's link leads through sign-in, and another client's task is not found", async () => {
    const { id } = await stored();
    expect(await (await page.request.get(`/my/tasks/${id}`)).text()).toContain("Newark, please");
    await button(page, "Sign out").click();
    await page.goto(`/my/tasks/${id}`);
    await expect(page).toHaveURL(`/my/sign-in?to=tasks/${id}`);
    await signInAsClient(page, agency, "ingrid@example.com");
    expect((await page.reload()).status()).toBe(404);
    await expect(page).toHaveURL(`/my/tasks/${id}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("We couldn’t find that task.");
  });
});

test("a colleague gets the work, and is led away from the client's own pages", async ({
  page,
  agency,
}) => {
  await page.setViewportSize(PHONE);
  const clientId = await signInAsClient(page, agency, "hana@example.com");
  const [{ id: invoiceId }] = await agency.sql("select id from invoices where client_id = $1", [
    clientId,
  ]);
  const [noor] = await agency.sql(
    `insert into colleagues (client_id, name, email, invited_at)
      values ($1, 'Noor Haddad', 'noor.haddad@example.com', $2) returning id`,
    [clientId, agency.ctx.clock.now()],
  );
  await signInAsClient(page, agency, "hana@example.com", noor.id);

  await page.goto("/my");
  await expect(page.getByText("Hello, Noor")).toBeVisible();
  await expect(region(page, "Your hours")).toBeHidden();
  await page.getByLabel("New task").fill("Order name badges");
  await button(page, "Send").click();
  await expect(page.getByText("Task added.")).toBeVisible();
  await expectSound(page);

  const own = ["hours", "billing", "plan", "papers", "tools", "call"];
  await expect(page.locator(own.map((part) => `a[href="/my/${part}"]`).join())).toHaveCount(0);
  const records = [
    `billing/invoices/${invoiceId}`,
    `papers/${invoiceId}`,
    `papers/${invoiceId}/pdf`,
  ];
  for (const part of [...own, ...records]) {
    const response = await page.request.get(`/my/${part}`, { maxRedirects: 0 });
    expect(response.headers().location, part).toBe("/my");
  }
  for (const part of ["photos", "team-photos"]) {
    expect((await page.request.get(`/my/${part}/${invoiceId}`)).status(), part).toBe(404);
  }
});
