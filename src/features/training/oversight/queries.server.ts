import { asc, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { isAnsweredRight, progressOf } from "../model";
import { listPublishedModules } from "../standings.server";
import { quizAttempts } from "../tables.server";
import { listTrainees, requireTrainee } from "./trainees.server";

export async function getGrid(ctx: Ctx) {
  const modules = await listPublishedModules(ctx);
  const trainees = await listTrainees(ctx);
  return {
    modules: modules.map(({ id, title, isRequired }) => ({ id, title, isRequired })),
    assistants: trainees.map(({ id, name, courseCertificate, modules }) => ({
      id,
      name,
      certifiedAt: courseCertificate?.certifiedAt ?? null,
      modules: modules.map(
        ({ id, title, state, lessonsRead, lessonCount, attemptsUsed, bestPercent }) => ({
          id,
          title,
          state,
          lessonsRead,
          lessonCount,
          attemptsUsed,
          bestPercent,
        }),
      ),
    })),
  };
}

export async function getAssistantTraining(ctx: Ctx, assistantId: string) {
  const trainee = await requireTrainee(ctx, assistantId);
  const attempts = await ctx.db
    .select()
    .from(quizAttempts)
    .where(eq(quizAttempts.assistantId, assistantId))
    .orderBy(asc(quizAttempts.number));
  return {
    ...trainee,
    progress: progressOf(trainee.modules),
    attempts: attempts.map(({ answers, ...attempt }) => ({
      ...attempt,
      missed: answers.filter((answer) => !isAnsweredRight(answer)).map(({ prompt }) => prompt),
    })),
  };
}
