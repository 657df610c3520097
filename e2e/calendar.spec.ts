import { once } from "node:events";
import { createServer } from "node:http";
import { bookByApi } from "./support/booking";
import { expect, expectSound, PHONE, signIn, test } from "./support/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** The middle of one half hour in the week's grid. */
async function cell(page, date, time) {
  const day = await page.locator(`.day-lane[data-date="${date}"]`).boundingBox();
  const row = await page.locator(`[data-time="${time}:00"]`).last().boundingBox();
  return [day.x + day.width / 2, row.y + row.height / 2];
}

test.describe("on a new installation", () => {
  test.use({ data: "empty" });

  test("a day off names the booked call, which is resent, canceled and then needs a new time", async ({
    page,
    agency,
  }) => {
    await bookByApi(agency.url, { start: "2027-03-10T15:00:00Z" });
    await signIn(page);
    await page.goto("/admin/settings/hours");
    await button(page, "Add dates").click();
    await page.getByLabel("First day").fill("2027-03-10");
    await button(page, "Save hours").click();
    const warning = page.getByRole("link", { name: "Assessment with Omar Reyes, Mar 10" });
    await expect(warning).toBeVisible();
    await warning.click();

    await button(page, "Resend invitation").click();
    await expect(page.getByText("The invitation is on its way to omar@example.com")).toBeVisible();
    await button(page, "Cancel call").click();
    await button(page, "Cancel the call").click();
    await page.getByRole("dialog").getByRole("link", { name: "Omar Reyes" }).click();
    await expect(page.getByText("The assessment needs a new time.")).toBeVisible();
  });

  test("a booked call is dragged to a new time and held, and the client's stage follows", async ({
    page,
    agency,
    smtp,
  }) => {
    const booked = await page.request.post("/api/v1/bookings", {
      data: {
        firstName: "Nora",
        lastName: "Quill",
        email: "nora@example.com",
        timeZone: "America/Chicago",
        start: "2027-03-10T15:00:00Z",
        websiteUrl: "quill.example.com",
        primaryChallenges: ["Inbox"],
      },
    });
    expect(booked.status()).toBe(201);
    await signIn(page);
    await page.goto("/admin/calendar");
    const dialog = page.getByRole("dialog");
    const call = page.locator(".calendar").getByText("Nora Quill · Assessment");

    await call.hover();
    await page.mouse.down();
    await page.mouse.move(...(await cell(page, "2027-03-11", "11:30")), { steps: 8 });
    await page.mouse.up();
    await expect(dialog.getByLabel("Date")).toHaveValue("2027-03-11");
    await expect(dialog.getByLabel("Time", { exact: true })).toHaveValue("11:30");
    await expectSound(page);
    await button(dialog, "Move and notify").click();
    await expect
      .poll(() => smtp.receivedBy("nora@example.com").at(-1)?.invitation)
      .toMatch(/SEQUENCE:1[^]*DTSTART:20270311T163000Z/);

    // Moving the call to yesterday makes its time come, without the session going idle.
    await agency.sql(
      "update calls set starts_at = starts_at - interval '3 days', ends_at = ends_at - interval '3 days'",
    );
    await page.reload();
    await call.click();
    await expect(dialog.getByRole("link", { name: "quill.example.com" }).first()).toBeVisible();
    await expect(dialog).toContainText("Inbox");
    await expect(dialog).toContainText("Assessment Scheduled");
    await expectSound(page);
    await button(dialog, "Mark held").click();
    await dialog.getByLabel("Goals").fill("Open wholesale by June");
    await button(dialog, "Save notes").click();
    await expect(dialog).toContainText("Assessment Completed");

    await dialog.getByRole("link", { name: "Nora Quill" }).click();
    const calls = page.getByRole("region", { name: "Calls" });
    await expect(page.getByRole("region", { name: "10-day journey" })).toContainText("Day 1 of 10");
    await expect(calls).toContainText("Open wholesale by June");
    await expectSound(page);

    await button(page, "Schedule Call").click();
    await expect(dialog.getByLabel("Kind of call")).toHaveValue("interview");
    await dialog.getByLabel("Email the client a link to pick").check();
    await button(dialog, "Send the link").click();
    const link = await dialog.getByLabel("Booking link").inputValue();
    await expect.poll(() => smtp.receivedBy("nora@example.com").at(-1).text).toContain(link);

    await page.setViewportSize(PHONE);
    await page.goto(link);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      "Pick a time for your candidate interview",
    );
    await button(page, "2:00 PM").click();
    await expectSound(page);
    await button(page, "Book Wed, Mar 10 at 2:00 PM").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      "Your candidate interview is booked.",
    );

    await page.goto("/admin/calendar");
    await expect(button(page, "Agenda")).toHaveAttribute("aria-pressed", "true");
    await page.getByText("Nora Quill · Candidate interview").click();
    await expectSound(page);
    await button(dialog, "Move").click();
    await button(dialog, "3:30 PM").click();
    await button(dialog, "Move and notify").click();
    await expect(dialog).toContainText("3:30 PM to 4:15 PM");
    await button(dialog, "Cancel call").click();
    await button(dialog, "Cancel the call").click();
    await expect(dialog).toContainText("Canceled");
    await button(dialog, "Close").click();
    await expect(page.getByText("Nothing in these two weeks")).toBeVisible();
    await expectSound(page);
  });
});

test("the owner schedules by a click, takes a holiday, adds a calendar and revokes its address", async ({
  page,
  agency,
}) => {
  await signIn(page);
  await page.emulateMedia({ colorScheme: "dark" });
  for (const view of ["month", "day", "agenda", "week"]) {
    await page.goto(`/admin/calendar?view=${view}`);
    await expect(page.getByRole("list", { name: "Legend" })).toBeVisible();
    await expectSound(page);
  }

  const dialog = page.getByRole("dialog");
  await page.mouse.click(...(await cell(page, "2027-03-13", "10:00")));
  await dialog.getByLabel("Client", { exact: true }).fill("hana weiss");
  await dialog.getByRole("button", { name: /^Hana Weiss/ }).click();
  await dialog.getByLabel("Kind of call").selectOption("Onboarding call");
  await expect(dialog).toContainText("Clients are not offered this time");
  await expectSound(page);
  await button(dialog, "Schedule and invite").click();
  await expect(page.getByText("Hana Weiss · Onboarding call")).toBeVisible();

  await page.getByRole("link", { name: "Hours and calendars" }).click();
  await button(page, "Add dates").click();
  await page.getByLabel("First day").fill("2027-04-05");
  await button(page, "Add dates").click();
  await page.getByLabel("First day").last().fill("2027-04-06");
  await button(page, "Set other hours").last().click();
  await page.getByLabel("special to").fill("10:00");
  await page.getByLabel("Maximum calls per day").fill("4");
  await button(page, "Save hours").click();
  await expect(page.getByText("Your hours are saved")).toBeVisible();
  const offered = await page.request.get("/api/v1/slots?from=2027-04-05&to=2027-04-07");
  expect((await offered.json()).slots.map(({ start }) => start)).toEqual([
    "2027-04-06T13:00:00.000Z",
    "2027-04-06T13:30:00.000Z",
  ]);

  await page.getByLabel("Private iCal address").fill("my calendar");
  await button(page, "Add calendar").click();
  await expect(page.getByText("Paste an address that begins with https://")).toBeVisible();

  const event =
    "BEGIN:VEVENT\nSUMMARY:Dentist\nDTSTART:20270311T190000Z\nDURATION:PT2H\nEND:VEVENT";
  const feed = createServer((_, response) =>
    response.end(`BEGIN:VCALENDAR\n${event}\nEND:VCALENDAR`),
  );
  await once(feed.listen(0, "127.0.0.1").unref(), "listening");
  agency.ctx.config.allowsPrivateFeeds = true;
  await page.getByLabel("Private iCal address").fill(`http://127.0.0.1:${feed.address().port}/`);
  await button(page, "Add calendar").click();
  await expect(page.getByText("1 upcoming busy time")).toBeVisible();
  feed.close();

  await button(page, "Create a secret address").click();
  const address = await page.getByLabel("Your secret address").inputValue();
  expect(await (await page.request.get(address)).text()).toContain("Onboarding call: Hana Weiss");
  await expectSound(page);
  await button(page, "Revoke this address").click();
  await button(dialog, "Revoke").click();
  await expect(button(page, "Create a secret address")).toBeVisible();
  expect((await page.request.get(address)).status()).toBe(404);

  await page.goto("/admin/calendar");
  await expect(page.locator(".busy-time")).toHaveText("Busy");
});
