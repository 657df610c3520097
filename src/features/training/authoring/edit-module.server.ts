import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { applyEdit } from "~/platform/edits";
import { badInput, DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { listOf } from "~/platform/text-rules";
import { certifyEveryoneDue } from "../certificates/certify.server";
import { withTrainingLock } from "../lock.server";
import { limits } from "../model";
import { lessons, trainingModules } from "../tables.server";
import { moduleFormValues, quizFormValues } from "./form-values";
import { moveRow, nextPosition } from "./order.server";
import { type ModuleDetails, moduleDetailsSchema, type Move, quizSchema } from "./schemas";

export async function requireModule(ctx: Ctx, id: string) {
  const rows = await ctx.db.select().from(trainingModules).where(eq(trainingModules.id, id));
  return foundRow(rows, "Module not found");
}

function setModule(ctx: Ctx, id: string, change: Partial<typeof trainingModules.$inferInsert>) {
  return ctx.db.update(trainingModules).set(change).where(eq(trainingModules.id, id));
}

/** Certifies whoever has nothing left to pass, and brings every open page up to date. */
async function courseChanged(ctx: Ctx) {
  await certifyEveryoneDue(ctx);
}

export function createModule(ctx: Ctx, details: ModuleDetails) {
  return withTrainingLock(ctx, async (ctx) => {
    if ((await ctx.db.$count(trainingModules)) >= limits.modules) {
      throw new DomainError("CONFLICT", `A course has at most ${limits.modules} modules.`);
    }
    const position = await nextPosition(ctx, trainingModules);
    return onlyRow(
      await ctx.db
        .insert(trainingModules)
        .values({ ...details, position })
        .returning({ id: trainingModules.id }),
    );
  });
}

export function updateModule(ctx: Ctx, id: string, edit: Edit) {
  return withTrainingLock(ctx, async (ctx) => {
    const saved = moduleFormValues(await requireModule(ctx, id));
    await setModule(ctx, id, applyEdit(moduleDetailsSchema, saved, edit));
    await courseChanged(ctx);
  });
}

export function setPublished(ctx: Ctx, id: string, isPublished: boolean) {
  return withTrainingLock(ctx, async (ctx) => {
    const { questions } = await requireModule(ctx, id);
    const lacks = [
      (await ctx.db.$count(lessons, eq(lessons.moduleId, id))) === 0 && "a lesson",
      questions.length === 0 && "a quiz question",
    ].filter((lack) => lack !== false);
    if (isPublished && lacks.length > 0) {
      throw new DomainError("CONFLICT", `Add ${listOf(lacks)} before you publish.`);
    }
    await setModule(ctx, id, { isPublished });
    const action = isPublished ? "training.module_published" : "training.module_unpublished";
    await audit(ctx, { action, subjectId: id });
    await courseChanged(ctx);
  });
}

export function deleteModule(ctx: Ctx, id: string) {
  return withTrainingLock(ctx, async (ctx) => {
    const { title } = await requireModule(ctx, id);
    await ctx.db.delete(trainingModules).where(eq(trainingModules.id, id));
    await audit(ctx, { action: "training.module_deleted", subjectId: id, details: { title } });
    await courseChanged(ctx);
  });
}

export function moveModule(ctx: Ctx, move: Move) {
  return withTrainingLock(ctx, async (ctx) => {
    await requireModule(ctx, move.id);
    await moveRow(ctx, trainingModules, move);
  });
}

export function saveQuiz(ctx: Ctx, moduleId: string, edit: Edit) {
  return withTrainingLock(ctx, async (ctx) => {
    const module = await requireModule(ctx, moduleId);
    const { isPublished, quizVersion, questions, passPercent, maxAttempts } = module;
    const quiz = applyEdit(quizSchema, quizFormValues(module), edit);
    // A new version sends back whoever is mid-quiz, so saving no change must not make one.
    if (isDeepStrictEqual(quiz, { questions, passPercent, maxAttempts })) return;
    if (isPublished && quiz.questions.length === 0) {
      throw badInput({
        questions: "A published module needs a question. Add one, or unpublish it",
      });
    }
    await setModule(ctx, moduleId, { ...quiz, quizVersion: quizVersion + 1 });
  });
}
