import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { overwrite } from "~/testing/edits";
import { lessonSchema, quizSchema } from "../authoring/schemas";
import { isAnsweredRight } from "../model";
import { ensureStarterCourse } from "./ensure.server";
import { starterModules } from "./modules.server";

test("the course is added once, and later starts respect the owner's edits and deletions", async () => {
  const agency = await createTestAgency();
  const { modules } = (await agency.addAdmin()).api.training;
  const [first, ...others] = await modules.list();
  expect([first, ...others]).toMatchObject(
    Array(6).fill({ isPublished: true, isRequired: true, lessonCount: 3, questionCount: 5 }),
  );

  await overwrite(modules.update, { title: "Our way" }, { id: first.id });
  for (const module of others) await modules.delete(module);
  await ensureStarterCourse(agency.ctx);
  expect(await modules.list()).toMatchObject([{ title: "Our way" }]);

  await modules.delete(first);
  await ensureStarterCourse(agency.ctx);
  expect(await modules.list()).toEqual([]);
});

test("the editor would save every lesson and quiz unchanged", () => {
  for (const { lessons, questions } of starterModules) {
    const quiz = { passPercent: 80, maxAttempts: 3, questions };
    expect(quizSchema.parse(quiz).questions).toEqual(questions);
    expect(lessons.map((lesson) => lessonSchema.parse(lesson))).toMatchObject(lessons);
  }
});

test("guessing by a choice's place or length does little better than chance", () => {
  const singles = starterModules
    .flatMap(({ questions }) => questions)
    .filter(({ kind }) => kind === "single");
  const byLength = (choices) =>
    [...choices.keys()].sort((a, b) => choices[a].text.length - choices[b].text.length);

  for (const rank of [0, 1, 2, 3]) {
    for (const guess of [() => rank, (choices) => byLength(choices)[rank]]) {
      const hits = singles.filter((one) =>
        isAnsweredRight({ ...one, chosen: [guess(one.choices)] }),
      );
      expect.soft(hits.length / singles.length, `${guess} at ${rank}`).toBeLessThan(0.35);
    }
  }
});
