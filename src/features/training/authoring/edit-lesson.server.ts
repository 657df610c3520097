import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { applyEdit } from "~/platform/edits";
import { DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { withTrainingLock } from "../lock.server";
import { limits } from "../model";
import { lessons } from "../tables.server";
import { requireModule } from "./edit-module.server";
import { lessonFormValues } from "./form-values";
import { moveRow, nextPosition } from "./order.server";
import { type LessonContent, lessonSchema, type Move } from "./schemas";

export async function requireLesson(ctx: Ctx, id: string) {
  const rows = await ctx.db.select().from(lessons).where(eq(lessons.id, id));
  return foundRow(rows, "Lesson not found");
}

export function addLesson(ctx: Ctx, lesson: LessonContent & { moduleId: string }) {
  return withTrainingLock(ctx, async (ctx) => {
    await requireModule(ctx, lesson.moduleId);
    const siblings = eq(lessons.moduleId, lesson.moduleId);
    if ((await ctx.db.$count(lessons, siblings)) >= limits.lessonsPerModule) {
      throw new DomainError("CONFLICT", `A module has at most ${limits.lessonsPerModule} lessons.`);
    }
    const position = await nextPosition(ctx, lessons, siblings);
    return onlyRow(
      await ctx.db
        .insert(lessons)
        .values({ ...lesson, position })
        .returning({ id: lessons.id }),
    );
  });
}

export function updateLesson(ctx: Ctx, id: string, edit: Edit) {
  return withTrainingLock(ctx, async (ctx) => {
    const saved = lessonFormValues(await requireLesson(ctx, id));
    await ctx.db
      .update(lessons)
      .set(applyEdit(lessonSchema, saved, edit))
      .where(eq(lessons.id, id));
    return { id };
  });
}

export function moveLesson(ctx: Ctx, move: Move) {
  return withTrainingLock(ctx, async (ctx) => {
    const { moduleId } = await requireLesson(ctx, move.id);
    await moveRow(ctx, lessons, move, eq(lessons.moduleId, moduleId));
  });
}

export function deleteLesson(ctx: Ctx, id: string) {
  return withTrainingLock(ctx, async (ctx) => {
    const { moduleId } = await requireLesson(ctx, id);
    const { isPublished } = await requireModule(ctx, moduleId);
    if (isPublished && (await ctx.db.$count(lessons, eq(lessons.moduleId, moduleId))) === 1) {
      throw new DomainError(
        "CONFLICT",
        "A published module needs a lesson. Add another first, or unpublish it.",
      );
    }
    await ctx.db.delete(lessons).where(eq(lessons.id, id));
  });
}
