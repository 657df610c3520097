import { signInAsClient } from "./support/client";
import { expect, PHONE, signIn, test, VA } from "./support/test";

const [MINUTE, DAY] = [60_000, 86_400_000];
const TITLE = "Send the stockist update";
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

// It is Tuesday 8:12 AM for the client, and 2:12 PM for the assistant.
test.use({ viewport: PHONE, timezoneId: "America/Chicago" });

test("a repeating task with a file is asked about, answered, timed, and reported by day and by month", async ({
  page: hana,
  openBrowser,
  agency,
  smtp,
}) => {
  test.slow();
  const address = "hana@example.com";
  const clientId = await signInAsClient(hana, agency, address);
  await agency.sql("update clients set time_zone = 'America/Chicago' where id = $1", [clientId]);
  await agency.sql(
    "update assistants set time_zone = 'Europe/Lisbon' from users where users.id = user_id and email = $1",
    [VA],
  );
  await agency.sql("delete from sample_addresses where address = $1", [address]);
  await agency.sql("delete from unread_comments");
  await agency.sql("delete from unread_reports");
  const ines = await openBrowser({ timezoneId: "Europe/Lisbon" });
  await signIn(ines, VA);

  async function mailOf(job, subject) {
    await agency.ctx.jobs.wake(agency.ctx.db, job);
    const find = () => smtp.receivedBy(address).find((mail) => subject.test(mail.subject));
    await expect.poll(find).toBeDefined();
    return find().text;
  }

  await test.step("the client delegates from the first screen", async () => {
    await hana.goto("/my");
    await expect(hana.getByLabel("New task")).toBeInViewport();
    await hana.getByLabel("New task").fill(`${TITLE}\nThe list is at https://example.com/list.`);
    const chooser = hana.waitForEvent("filechooser");
    await button(hana, "File").click();
    const file = {
      name: "stockists.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("Shop\nAlder\n"),
    };
    await (await chooser).setFiles(file);
    await button(hana, "Date and more").click();
    await hana.getByLabel("Kind of work").selectOption("Marketing");
    await hana.getByLabel("Repeats").selectOption("Weekly");
    await expect(hana.getByText("Due Tue, Mar 9 · Tue, Mar 16 · Tue, Mar 23")).toBeVisible();
    await button(hana, "Send").click();
    await expect(hana.getByText("Task added.")).toBeVisible();
    await hana.goto("about:blank");
  });

  await test.step("the assistant opens the file and asks, and the client is mailed", async () => {
    await ines.goto("/va/dashboard");
    await expect(ines.getByRole("list", { name: "Local times and hours left" })).toContainText(
      /Hana WeissTue 8:\d\d AM/,
    );
    await ines.getByRole("list", { name: "Your tasks" }).getByRole("link", { name: TITLE }).click();
    await expect(ines.getByRole("link", { name: "https://example.com/list" })).toBeVisible();
    const download = await ines.getByRole("link", { name: /stockists\.csv/ }).getAttribute("href");
    expect(await (await ines.request.get(download)).text()).toBe("Shop\nAlder\n");
    await ines.getByLabel("Your message").fill("Should it mention the new prices?");
    await button(ines, "Ask and wait").click();
    await expect(ines.getByText("asked for the client’s answer")).toBeVisible();

    agency.advance(6 * MINUTE);
    expect(await mailOf("mail-unread", /asked you about/)).toContain("mention the new prices?");
  });

  await test.step("the answer reaches the assistant's open page", async () => {
    await hana.goto("/my");
    await button(hana, `Answer : ${TITLE}`)
      .or(button(hana, `Answer: ${TITLE}`))
      .click();
    await hana.getByLabel(`Your answer to “${TITLE}”`).fill("Yes, from April.");
    await button(hana, "Send answer").click();
    const answer = ines.getByRole("listitem").filter({ hasText: "Yes, from April." });
    await expect(answer).toContainText(/2:\d\d PM/);
  });

  await test.step("the work is timed, finished and reported", async () => {
    await button(ines, `Start timer: ${TITLE}`).click();
    await expect(button(ines, `Stop timer: ${TITLE}`)).toBeVisible();
    agency.advance(20 * MINUTE);
    await button(ines, `Stop timer: ${TITLE}`).click();
    await expect(ines.getByRole("region", { name: "Time on this task" })).toContainText(
      /2[01] min/,
    );
    await button(ines, "Mark done").click();
    await expect(button(ines, "Mark done")).toBeHidden();

    await ines.goto("/va/reports");
    const draft = ines.getByRole("region", { name: "Report for Hana Weiss" });
    await draft.getByLabel("Add a line").fill("All twelve shops have it.");
    await button(draft, "Send report").click();
    const report = hana.getByRole("article").filter({ hasText: "All twelve shops have it." });
    await expect(report.getByRole("listitem").filter({ hasText: TITLE })).toContainText(
      /2[01] min/,
    );
  });

  const periods = await ines.request.post("/rpc/reports/listPeriods", {
    data: { json: { clientId } },
  });
  const [{ endsOn }] = (await periods.json()).json;
  const goTo = (daysAfterPeriod) =>
    agency.advance(
      Date.parse(`${endsOn}T17:00:00Z`) + daysAfterPeriod * DAY - agency.ctx.clock.now(),
    );

  await test.step("the month's report holds the note, and its figures open the task", async () => {
    for (const page of [hana, ines]) await page.goto("about:blank");
    goTo(0);
    await signIn(ines, VA);
    await ines.goto("/va/reports");
    const note = ines.getByRole("region", { name: "Monthly note for Hana Weiss" });
    await note.getByLabel("Your note").fill("The stockist update now runs by itself.");
    await button(note, "Save note").click();
    await expect(ines.getByText("Note saved")).toBeVisible();
    await ines.goto("about:blank");

    goTo(3);
    await agency.ctx.jobs.wake(agency.ctx.db, "send-period-reports");
    const isSent = "select from period_reports where client_id = $1 and sent_at > $2";
    await expect.poll(() => agency.sql(isSent, [clientId, endsOn])).toHaveLength(1);
    const mail = await mailOf("mail-reports", /^Your report for/);
    expect(mail).toContain("The stockist update now runs by itself.");
    expect(mail).toMatch(/Marketing\s+2[01] min/);

    await signInAsClient(hana, agency, address);
    await hana.goto(`/my/${/\?to=(reports\/[\d-]+)/.exec(mail)[1]}`);
    const marketing = hana.getByRole("group").filter({ hasText: /^Marketing/ });
    await marketing.getByText("Marketing", { exact: true }).click();
    await marketing.getByRole("link", { name: TITLE }).click();
    await expect(hana.getByRole("listitem").filter({ hasText: "Yes, from April." })).toContainText(
      /8:\d\d AM/,
    );
  });

  await test.step("the task has come round again, with its file", async () => {
    await agency.ctx.jobs.wake(agency.ctx.db, "add-repeating-tasks");
    await hana.goto("/my/tasks");
    await hana.getByRole("link", { name: TITLE }).first().click();
    await expect(hana.getByRole("link", { name: /stockists\.csv/ })).toBeVisible();
    await expect(button(hana, "Mark done")).toBeVisible();
  });
});
