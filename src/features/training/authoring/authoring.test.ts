import { expect, test } from "vitest";
import { overwrite } from "~/testing/edits";
import { createTestSchool, quiz } from "~/testing/training";
import { question, right, wrong } from "../starter-course/writing";

const titles = (rows) => rows.map(({ title }) => title);

test("a module is published only with a lesson and a question, and then keeps one of each", async () => {
  const { addModule, owner } = await createTestSchool();
  const draft = await owner.modules.create({ title: "Events", summary: "", isRequired: true });
  await expect(owner.modules.setPublished({ ...draft, isPublished: true })).rejects.toThrow(
    "Add a lesson and a quiz question before you publish.",
  );

  const { id, lessonId } = await addModule("Travel");
  await expect(owner.lessons.delete({ id: lessonId })).rejects.toThrow("needs a lesson");
  await expect(
    overwrite(owner.modules.saveQuiz, { ...quiz, questions: [] }, { moduleId: id }),
  ).rejects.toThrow("needs a question");
});

test("to an assistant, a draft and all that is in it is missing", async () => {
  const { addModule, owner, mine, va } = await createTestSchool();
  const module = await addModule("Travel");
  const file = await owner.lessons.attach({
    lessonId: module.lessonId,
    file: new File(["Socks"], "list.txt"),
  });
  expect(await (await va.api.training.getAttachment(file)).text()).toBe("Socks");

  await owner.modules.setPublished({ id: module.id, isPublished: false });

  expect((await mine.getCourse()).modules).toEqual([]);
  for (const call of [
    () => mine.getModule(module),
    module.read,
    () => module.submit([]),
    () => va.api.training.getAttachment(file),
  ]) {
    await expect(call()).rejects.toMatchObject({ status: 404 });
  }
  expect(await (await owner.getAttachment(file)).text()).toBe("Socks");
});

test("modules and lessons keep the order that the owner gives them", async () => {
  const { addModule, owner, mine } = await createTestSchool();
  const [a, b, c] = [await addModule("A"), await addModule("B"), await addModule("C")];
  await owner.modules.delete(b);
  await addModule("D");
  await owner.modules.move({ id: c.id, direction: "up" });
  await owner.modules.move({ id: c.id, direction: "up" });
  await owner.modules.move({ id: a.id, direction: "down" });
  await owner.lessons.add({ moduleId: a.id, title: "Hotels", body: "Stay close." });
  await owner.lessons.move({ id: a.lessonId, direction: "down" });

  expect(titles((await mine.getCourse()).modules)).toEqual(["C", "D", "A"]);
  expect(titles((await mine.getModule(a)).lessons)).toEqual(["Hotels", "Flights"]);
});

test("a quiz that could not be marked is refused, field by field", async () => {
  const { addModule, owner } = await createTestSchool();
  const { id } = await addModule("Travel");
  const questions = [
    question("Which?", [wrong("One"), wrong("One ")], ""),
    { ...question("Which?", [right("One"), right("Two")], ""), kind: "single" },
  ];

  const refusal = await overwrite(
    owner.modules.saveQuiz,
    { passPercent: 0, maxAttempts: null, questions },
    { moduleId: id },
  ).catch((error) => error);

  expect(refusal.data.fields).toEqual({
    passPercent: "Enter a whole number from 1 to 100",
    "questions.0.choices": "Mark the right answer",
    "questions.0.choices.1.text": "This repeats another choice",
    "questions.1.choices": "Mark one answer, or allow several",
    "questions.1.prompt": "This repeats another question",
  });
});

test("an attachment comes back byte for byte, as a plain download, within its limits", async () => {
  const { addModule, admin, owner } = await createTestSchool();
  const { lessonId } = await addModule("Travel");
  const { rpc } = await admin.signIn();
  const attach = (bytes, name = "list.bin") =>
    rpc.training.lessons.attach({ lessonId, file: new File([bytes], name, { type: "text/html" }) });
  const bytes = Buffer.alloc(2 * 1024 * 1024, Buffer.from([0xff, 0xfe, 0, 13, 10, 0x80]));

  const file = await owner.getAttachment(await attach(bytes, "C:\\Notes\\Søren’s list.html"));

  expect([file.name, file.type]).toEqual(["Søren’s list.html", "application/octet-stream"]);
  expect(bytes.equals(Buffer.from(await file.arrayBuffer()))).toBe(true);
  await expect(attach("")).rejects.toThrow("This file is empty.");
  await expect(attach(Buffer.alloc(10 * 1024 * 1024 + 1))).rejects.toThrow("limit of 10 MB");
  for (let count = 1; count < 10; count++) await attach("Socks");
  await expect(attach("Socks")).rejects.toThrow("at most 10 attachments");
});
