import { bookByApi, fillName, pickFirstTime } from "./support/booking";
import { expect, expectSound, PHONE, test } from "./support/test";

test.use({ data: "empty" });

const yourCall = (page) => page.getByRole("region", { name: "Your call" });

test("bad input and a time that was just taken keep the answers, and a lost reply books once", async ({
  page,
  agency,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto("/book-assessment");
  const submit = page.locator("form button.btn");
  await expect(page.getByRole("button", { name: "9:00 AM" })).toBeVisible();
  await expectSound(page);

  await fillName(page, "Nora", "nora@example");
  await page.getByLabel("Website").fill("not a site");
  await submit.click();
  await expect(page.getByRole("alert")).toHaveText(
    "Choose a time, or tell us that none of them work.",
  );
  await expect(page.getByLabel("Email")).toHaveAccessibleDescription(
    "This address needs an ending, such as .com",
  );
  await expectSound(page);

  await page.getByLabel("Email").fill("nora@example.com");
  expect(await pickFirstTime(page)).toBe("9:00 AM");
  await submit.click();
  await expect(page.getByLabel("Website")).toHaveAccessibleDescription(
    "Enter a web address, such as example.com",
  );
  await expect(page.getByLabel("Website")).toBeFocused();

  await page.getByLabel("Website").fill("quill.example.com");
  await bookByApi(agency.url, { start: "2027-03-10T14:00:00Z" });
  await submit.click();
  await expect(page.getByRole("alert")).toHaveText(
    "That time is no longer available. Please choose another.",
  );
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(page.getByRole("button", { name: "9:00 AM" })).toHaveCount(0);
  expect(await pickFirstTime(page)).toBe("9:30 AM");
  await expect(page.getByLabel("Website")).toHaveValue("quill.example.com");

  // The booking arrives, and its answer is lost on the way back.
  await page.route("**/assessments/book", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await submit.click();
  await expect(page.getByRole("alert")).toContainText("We couldn’t reach the server");
  await submit.click();
  await expect(yourCall(page)).toContainText("9:30 AM to 10:00 AM, Eastern Time");
  expect(await agency.sql("select website_url from assessments where first_name = 'Nora'")).toEqual(
    [{ website_url: "https://quill.example.com" }],
  );
  await expectSound(page);
});

test("a visitor books in another zone, adds tools, then moves and cancels from the email", async ({
  page,
  agency,
  smtp,
}) => {
  await page.goto("/book-assessment");
  await page.getByRole("button", { name: "4:30 PM" }).click();
  await page.getByLabel("Time zone").selectOption("Asia/Tokyo");
  await expect(page.getByRole("button", { name: "6:30 AM", pressed: true })).toBeVisible();
  await expectSound(page);
  await fillName(page, "<i>Nora</i>");
  await page.getByRole("button", { name: "Book Thu, Mar 11 at 6:30 AM" }).click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "Thank you, <i>Nora</i>. You’re booked.",
  );
  await expect(page.getByRole("link", { name: "Google" })).toHaveAttribute(
    "href",
    /dates=20270310T213000Z%2F20270310T220000Z/,
  );
  const file = await page.request.get(
    await page.getByRole("link", { name: ".ics" }).getAttribute("href"),
  );
  expect(await file.text()).toContain("DTSTART:20270310T213000Z");
  await page.getByLabel("The tools you use").fill("Notion and Shopify");
  await page.getByRole("button", { name: "Send to my host" }).click();
  await expect(page.getByText("Thank you, we have it.")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("The tools you use")).toHaveValue("Notion and Shopify");
  await expectSound(page);

  await expect.poll(() => smtp.receivedBy("nora@example.com")).toHaveLength(1);
  const [link] = /http\S+\/call\/[\w-]+/.exec(smtp.receivedBy("nora@example.com")[0].text);
  await page.goto(link);
  await page.getByRole("button", { name: "Friday, Mar 12" }).click();
  await expectSound(page);
  // Opening the link, as a mail scanner does, has changed nothing.
  expect(await agency.sql("select status, sequence from calls")).toEqual([
    { status: "booked", sequence: 0 },
  ]);

  await pickFirstTime(page);
  await page.getByRole("button", { name: "Move to Fri, Mar 12 at 12:00 AM" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your call has moved.");

  await page.setViewportSize(PHONE);
  await page.goto(link);
  await expect(yourCall(page)).toContainText("Friday, Mar 12, 2027");
  await page.getByRole("button", { name: "Cancel this call" }).click();
  await expectSound(page);
  await page.getByRole("button", { name: "Yes, cancel it" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your call is canceled.");
  await expect
    .poll(() => smtp.receivedBy("nora@example.com").at(-1).invitation)
    .toContain("METHOD:CANCEL");

  for (const [path, status] of [
    ["/call/wrong", 404],
    ["/thank-you?ref=wrong", 404],
    ["/thank-you", 200],
  ]) {
    expect((await page.goto(path)).status()).toBe(status);
    await expectSound(page);
  }
});

test("when the times fail to load, a visitor can try again or send the form without one", async ({
  page,
  agency,
}) => {
  await page.route("**/listSlots", (route) => route.abort(), { times: 1 });
  await page.goto("/book-assessment?utm_source=podcast");
  await page.getByRole("button", { name: "Try again" }).click();
  await pickFirstTime(page);

  await page.getByRole("button", { name: "None of these times work" }).click();
  await fillName(page);
  await page.getByRole("button", { name: "Send without a time" }).click();

  await expect(page.getByText("We will write to nora@example.com within 48 hours")).toBeVisible();
  expect(await agency.sql("select stage, source from clients")).toEqual([
    { stage: "lead", source: "podcast" },
  ]);
  expect(await agency.sql("select id from calls")).toEqual([]);
});

test("going back offers to move the first call, whose page opens on its month and owns up to a no-show", async ({
  page,
  agency,
}) => {
  await page.goto("/book-assessment");
  await page.getByRole("button", { name: "Next month" }).click();
  await fillName(page, "Nora", "nora@example.com");
  await pickFirstTime(page);
  await page.locator("form button.btn").click();
  await expect(yourCall(page)).toContainText("Apr 1, 2027");
  const thankYou = page.url();

  await page.goBack();
  await expect(page.getByText("You already have a call on Apr 1")).toBeVisible();
  await expectSound(page);
  await page.getByRole("link", { name: "Move that call instead" }).click();
  await expect(page.getByText("April 2027", { exact: true })).toBeVisible();

  await agency.sql("update calls set status = 'no_show'");
  await page.goto(thankYou);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("We missed you.");
  await expect(page.getByRole("link", { name: "Book another time" })).toBeVisible();
});
