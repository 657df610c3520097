import { starterModules } from "../../src/features/training/starter-course/modules.server";
import { expect } from "./test";

/** From the lesson that is open, to the quiz. */
export async function readLessons(page, lessons) {
  for (const { title } of lessons) {
    await expect(page.getByRole("heading", { level: 2, name: title })).toBeVisible();
    await page.getByRole("button", { name: "Mark as read and continue" }).click();
  }
}

/** Ticks the right choices, or with `isRight` false, one wrong choice of each question. */
export async function answer(page, questions, isRight = true) {
  for (const { prompt, choices } of questions) {
    const fitting = choices.filter((choice) => choice.isRight === isRight);
    for (const { text } of isRight ? fitting : fitting.slice(0, 1)) {
      await page.locator("fieldset", { hasText: prompt }).getByText(text, { exact: true }).click();
    }
  }
}

/** Takes a signed-in VA who has not begun the starter course through it, and leaves her certified. */
export async function passRequiredModules(page) {
  await page.goto("/va/training");
  for (const { lessons, questions } of starterModules) {
    await page.getByRole("link", { name: "Start module" }).click();
    await readLessons(page, lessons);
    await answer(page, questions);
    await page.getByRole("button", { name: "Submit answers" }).click();
    await expect(page.getByText("You passed")).toBeVisible();
  }
  await expect(page.getByText("You are certified.")).toBeVisible();
}
