import { requireMyAssistant } from "~/features/assistants/index.server";
import { question, right, wrong } from "~/features/training/starter-course/writing";
import { trainingModules } from "~/features/training/tables.server";
import { createTestAgency } from "./agency";
import { overwrite } from "./edits";

export const quiz = {
  passPercent: 100,
  maxAttempts: 2,
  questions: [
    question(
      "Which name goes on a ticket?",
      [wrong("Nickname"), right("Passport")],
      "Airlines check it.",
    ),
    question(
      "What does she pack?",
      [right("Charger"), wrong("Printer"), right("Adapter")],
      "Sockets differ.",
    ),
  ],
};
export const ALL_RIGHT = [[1], [0, 2]];
export const HALF_RIGHT = [[1], [0]];

/** An agency with an empty course, its owner and one assistant. */
export async function createTestSchool() {
  const agency = await createTestAgency();
  await agency.ctx.db.delete(trainingModules);
  const [admin, va] = [await agency.addAdmin(), await agency.addVa()];
  const { id: assistantId } = await requireMyAssistant(va.ctx);
  const owner = admin.api.training;
  const { mine } = va.api.training;

  /** A published module of one lesson and `quiz`, with ways for the assistant to take it. */
  async function addModule(title: string, details = {}) {
    const { id } = await owner.modules.create({ title, summary: "", isRequired: true, ...details });
    const lesson = await owner.lessons.add({ moduleId: id, title: "Flights", body: "Book early." });
    await overwrite(owner.modules.saveQuiz, quiz, { moduleId: id });
    await owner.modules.setPublished({ id, isPublished: true });

    const read = () => mine.finishLesson(lesson);
    const submit = (answers: number[][], attemptNumber = 1, quizVersion = 2) =>
      mine.submitQuiz({ moduleId: id, quizVersion, attemptNumber, answers });
    return {
      id,
      lessonId: lesson.id,
      read,
      submit,
      pass: () => read().then(() => submit(ALL_RIGHT)),
    };
  }

  return { agency, admin, va, assistantId, owner, mine, addModule };
}
