import { ALL_RIGHT, createTestSchool, HALF_RIGHT, quiz } from "../training";
import { editFor, kept, rowsIn } from "./row";

const details = { title: "Expenses", summary: "Receipts and claims", isRequired: false };
const lesson = { title: "Hotels", body: "Ask for a quiet room." };
const file = new File(["Socks"], "list.txt");

const school = kept(async () => {
  const { agency, admin, va, assistantId, addModule } = await createTestSchool();
  const travel = await addModule("Travel", { certification: "Travel" });
  const draft = await admin.api.training.modules.create({ ...details, title: "Inbox" });
  return { agency, owner: admin.api, ines: va.api, assistantId, travel, draft };
});

export const trainingWrites = rowsIn(school, {
  "training.modules.create": ({ owner }) => [owner, details],
  "training.modules.update": async ({ owner, draft }) => [
    owner,
    await editFor(owner.training.modules.update, { title: "Expenses" }, { id: draft.id }),
  ],
  "training.modules.saveQuiz": async ({ owner, draft }) => [
    owner,
    await editFor(owner.training.modules.saveQuiz, quiz, { moduleId: draft.id }),
  ],
  "training.modules.setPublished": async ({ owner, travel: { id } }) => {
    await owner.training.modules.setPublished({ id, isPublished: false });
    return [owner, { id, isPublished: true }];
  },
  "training.modules.move": ({ owner, draft }) => [owner, { id: draft.id, direction: "up" }],
  "training.modules.delete": ({ owner, draft }) => [owner, { id: draft.id }],
  "training.lessons.add": ({ owner, travel }) => [owner, { ...lesson, moduleId: travel.id }],
  "training.lessons.update": async ({ owner, travel }) => [
    owner,
    await editFor(owner.training.lessons.update, lesson, { id: travel.lessonId }),
  ],
  "training.lessons.move": async ({ owner, travel }) => {
    const { id } = await owner.training.lessons.add({ ...lesson, moduleId: travel.id });
    return [owner, { id, direction: "up" }];
  },
  "training.lessons.delete": async ({ owner, travel }) => [
    owner,
    await owner.training.lessons.add({ ...lesson, moduleId: travel.id }),
  ],
  "training.lessons.attach": ({ owner, travel }) => [owner, { lessonId: travel.lessonId, file }],
  "training.lessons.removeAttachment": async ({ owner, travel: { lessonId } }) => [
    owner,
    await owner.training.lessons.attach({ lessonId, file }),
  ],
  "training.mine.finishLesson": ({ ines, travel }) => [ines, { id: travel.lessonId }],
  "training.mine.submitQuiz": async ({ ines, travel }) => {
    await travel.read();
    return [ines, { moduleId: travel.id, quizVersion: 2, attemptNumber: 1, answers: ALL_RIGHT }];
  },
  "training.grantAttempt": async ({ owner, assistantId, travel }) => {
    await travel.read();
    for (const attempt of [1, 2]) await travel.submit(HALF_RIGHT, attempt);
    return [owner, { assistantId, moduleId: travel.id }];
  },
  "training.grantCertificate": ({ owner, assistantId }) => [owner, { assistantId }],
  "training.withdrawCertificate": async ({ owner, assistantId }) => {
    await owner.training.grantCertificate({ assistantId });
    return [owner, { assistantId }];
  },
});
