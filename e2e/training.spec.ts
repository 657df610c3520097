import { readFileSync } from "node:fs";
import { starterModules } from "../src/features/training/starter-course/modules.server";
import { expect, expectSoundAtBothWidths, PHONE, signIn, test, VA } from "./support/test";
import { answer, passRequiredModules, readLessons } from "./support/training";

/** Puts the sample's assistant back at the start of the starter course. */
async function startAfresh(agency) {
  const hers = `(select assistants.id from assistants join users on users.id = user_id where email = '${VA}')`;
  for (const table of ["lesson_reads", "quiz_attempts", "certificates"]) {
    await agency.sql(`delete from ${table} where assistant_id in ${hers}`);
  }
}

async function download(page, link) {
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "latin1") };
}

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("the owner writes and publishes a module, and an assistant reads it", async ({
  page,
  agency,
}) => {
  const videoRequests = [];
  await page.route("https://www.youtube-nocookie.com/**", (route) => {
    videoRequests.push(route.request().url());
    return route.fulfill({ contentType: "text/html", body: "<title>Player</title>" });
  });
  await signIn(page);
  await page.goto("/admin/training");
  await expect(page.getByRole("link", { name: /Working with a founder/ })).toBeVisible();
  await expectSoundAtBothWidths(page);

  await button(page, "New module").click();
  await page.getByLabel("Title").fill("Travel planning");
  await page.getByLabel("Certification").fill("Travel Planner");
  await button(page, "Create draft").click();
  await button(page, "Publish").click();
  await expect(
    page.getByText("Add a lesson and a quiz question before you publish."),
  ).toBeVisible();

  await test.step("a lesson survives a refusal and a reload", async () => {
    await page.getByLabel("Lesson title").fill("Booking flights");
    await page.getByLabel("Video link").fill("example.com/video");
    await page.getByLabel("Lesson text").fill("## Names\n\nMatch the **passport**. <b>Always</b>");
    await button(page, "Save lesson").click();
    await expect(page.getByLabel("Video link")).toBeFocused();
    await expect(page.getByText("Use a link to a video on YouTube")).toBeVisible();
    await page.reload();
    await page.getByLabel("Video link").fill("youtu.be/abcdefghijk");
    await button(page, "Preview").click();
    await expect(page.getByRole("heading", { name: "Names" })).toBeVisible();
    await expect(page.getByText("Match the passport. <b>Always</b>")).toBeVisible();
    await button(page, "Save lesson").click();
    await expect(button(page, "Attach a file")).toBeVisible();
    await page.locator("[type=file]").setInputFiles({
      name: "Packing – Søren.html",
      mimeType: "text/html",
      buffer: Buffer.from("<h1>Packing list</h1>"),
    });
    await expect(page.getByRole("link", { name: /Packing/ })).toBeVisible();
    await expectSoundAtBothWidths(page);
  });

  await test.step("a colleague's save is shown beside the owner's text", async () => {
    await page.getByLabel("Lesson title").fill("Flights and names");
    await agency.sql("update lessons set title = 'Air travel' where title = 'Booking flights'");
    await button(page, "Save lesson").click();
    await expect(page.getByRole("group", { name: "Lesson title" })).toContainText("Air travel");
    await button(page, "Keep mine").click();
    await expect(page.getByRole("link", { name: "Flights and names" })).toBeVisible();
  });

  await page.getByRole("link", { name: "Quiz" }).click();
  await button(page, "Add question").click();
  await page.getByLabel("Question text").fill("Which name goes on the ticket?");
  await page.getByLabel("Choice 1", { exact: true }).fill("The one on her website");
  await page.getByLabel("Choice 2", { exact: true }).fill("The one in her passport");
  await button(page, "Save quiz").click();
  await expect(page.getByText("Mark the right answer")).toBeVisible();
  await expectSoundAtBothWidths(page);
  await page.getByLabel("Choice 2 is right").check();
  await button(page, "Save quiz").click();
  await expect(page.getByRole("link", { name: "Quiz 1" })).toBeVisible();

  await test.step("publishing asks about each part that is not saved", async () => {
    await button(page, "Add question").click();
    await page.getByRole("link", { name: "Details" }).click();
    await page.getByLabel("Summary").fill("Flights and hotels");
    await page.getByRole("link", { name: "Lessons" }).click();
    await page.getByLabel("Lesson title").fill("Flights");
    const unsaved = page.getByRole("dialog").getByRole("link");
    await button(page, "Publish").click();
    await expect(unsaved).toHaveText(["The lesson “Flights and names”", "The quiz", "The details"]);
    await unsaved.nth(2).click();
    await button(page, "Save details").click();
    await expect(page.getByText("Updated successfully")).toBeVisible();
    for (const first of ["The lesson “Flights and names”", "The quiz"]) {
      await button(page, "Publish").click();
      await expect(unsaved.first()).toHaveText(first);
      await unsaved.first().click();
      await button(page, "Discard changes").click();
      await button(page, "Discard").click();
    }
  });
  await button(page, "Publish").click();
  await expect(button(page, "Unpublish")).toBeVisible();

  await page.goto("/admin/training");
  await button(page, "Actions for Travel planning").click();
  await page.getByRole("menuitem", { name: "Move up" }).click();
  await expect(
    page.getByRole("list", { name: "Modules" }).getByRole("listitem").nth(-2),
  ).toContainText("Travel planning");

  await signIn(page, VA);
  await page.goto("/va/training");
  await page.getByRole("link", { name: "Travel planning" }).click();
  expect(await download(page, page.getByRole("link", { name: /Packing/ }))).toEqual({
    name: "Packing – Søren.html",
    text: "<h1>Packing list</h1>",
  });
  expect(videoRequests).toEqual([]);
  await page.getByRole("button", { name: "Play video" }).click();
  await expect
    .poll(() => videoRequests)
    .toEqual(["https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1"]);
  await button(page, "Mark as read and continue").click();
  await page.getByLabel("The one in her passport").check();
  await button(page, "Submit answers").click();
  await expect(page.getByRole("link", { name: "Download PDF: Travel Planner" })).toBeVisible();
});

test("on a phone, an assistant resumes, fails, is given another attempt and passes", async ({
  page,
  agency,
}) => {
  const { title, lessons, questions } = starterModules[1];
  await startAfresh(agency);
  await agency.sql("update training_modules set max_attempts = 1");
  await page.setViewportSize(PHONE);
  await signIn(page, VA);
  await page.goto("/va/training");
  await page.getByRole("link", { name: title }).click();
  await expect(page.getByText("Lesson 1 of 3")).toBeVisible();
  await expectSoundAtBothWidths(page);
  await readLessons(page, lessons.slice(0, 1));
  await expect(page.getByText("Lesson 2 of 3")).toBeInViewport();
  await page.getByRole("link", { name: "Quiz" }).click();
  await expect(page.getByText("You have 2 lessons to go.")).toBeVisible();

  await page.goto("/va/training");
  await expect(page.getByText("1 of 3 read")).toBeVisible();
  await expectSoundAtBothWidths(page);
  await page.getByRole("link", { name: "Resume module" }).click();
  await readLessons(page, lessons.slice(1));

  await answer(page, questions.slice(0, 3));
  await page.reload();
  await button(page, "Submit answers").click();
  await expect(page.getByText("Choose an answer")).toHaveCount(2);
  await expectSoundAtBothWidths(page);
  await answer(page, questions.slice(3), false);
  await button(page, "Submit answers").click();
  await expect(
    page.getByText("Not passed yet: 3 of 5 right (60%). You have no attempts left."),
  ).toBeInViewport();
  await expectSoundAtBothWidths(page);

  await signIn(page);
  await page.goto("/admin/training?tab=progress&q=ines");
  const grant = button(page, `Grant attempt: Inés Montoya, ${title}`);
  await expect(grant).toBeVisible();
  await expectSoundAtBothWidths(page);
  await grant.click();
  await expect(page.getByText("Quiz to retake")).toBeVisible();

  await signIn(page, VA);
  await page.goto("/va/training");
  await page.getByRole("link", { name: "Resume module" }).click();
  await button(page, "Retake the quiz").click();
  await answer(page, questions.slice(3));
  await button(page, "Submit answers").click();
  await expect(page.getByText("You passed, with 5 of 5 right (100%).")).toBeInViewport();
  await expect(page.getByText("Pass 5 more required modules to be certified.")).toBeVisible();
  await expect(page.getByText(questions[4].explanation)).toBeVisible();
});

test("the starter course ends in a certificate to download", async ({ page, agency }) => {
  await startAfresh(agency);
  await signIn(page, VA);
  await passRequiredModules(page);

  const { name, text } = await download(page, page.getByRole("link", { name: "Download PDF" }));
  expect(name).toBe("Certified Virtual Assistant - Inés Montoya.pdf");
  expect(text).toMatch(/^%PDF-/);
});
