import { and, eq } from "drizzle-orm";
import { requireMyAssistant } from "~/features/assistants/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { withTrainingLock } from "../lock.server";
import { lessonReads, lessons, trainingModules } from "../tables.server";

export function finishLesson(ctx: StaffCtx, lessonId: string) {
  return withTrainingLock(ctx, async (ctx) => {
    const { id: assistantId } = await requireMyAssistant(ctx);
    const published = await ctx.db
      .select({ id: lessons.id })
      .from(lessons)
      .innerJoin(trainingModules, eq(trainingModules.id, lessons.moduleId))
      .where(and(eq(lessons.id, lessonId), eq(trainingModules.isPublished, true)));
    foundRow(published, "This lesson is no longer part of the course.");
    await ctx.db
      .insert(lessonReads)
      .values({ assistantId, lessonId, readAt: ctx.clock.now() })
      .onConflictDoNothing();
  });
}
