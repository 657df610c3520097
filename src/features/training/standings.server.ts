import { asc, count, eq, inArray, max, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { moduleState } from "./model";
import {
  attemptGrants,
  lessonReads,
  lessons,
  quizAttempts,
  trainingModules,
} from "./tables.server";

export function listPublishedModules(ctx: Ctx) {
  return ctx.db
    .select({
      id: trainingModules.id,
      title: trainingModules.title,
      summary: trainingModules.summary,
      isRequired: trainingModules.isRequired,
      certification: trainingModules.certification,
      maxAttempts: trainingModules.maxAttempts,
      lessonCount: count(lessons.id),
    })
    .from(trainingModules)
    .leftJoin(lessons, eq(lessons.moduleId, trainingModules.id))
    .where(eq(trainingModules.isPublished, true))
    .groupBy(trainingModules.id)
    .orderBy(asc(trainingModules.position));
}

function byAssistantAndModule<Row extends { assistantId: string; moduleId: string }>(rows: Row[]) {
  return new Map(rows.map((row) => [row.assistantId + row.moduleId, row]));
}

async function loadEffort(ctx: Ctx, assistantIds: string[]) {
  const reads = await ctx.db
    .select({
      assistantId: lessonReads.assistantId,
      moduleId: lessons.moduleId,
      count: count(),
      lastAt: max(lessonReads.readAt),
    })
    .from(lessonReads)
    .innerJoin(lessons, eq(lessons.id, lessonReads.lessonId))
    .where(inArray(lessonReads.assistantId, assistantIds))
    .groupBy(lessonReads.assistantId, lessons.moduleId);
  const attempts = await ctx.db
    .select({
      assistantId: quizAttempts.assistantId,
      moduleId: quizAttempts.moduleId,
      count: count(),
      lastAt: max(quizAttempts.submittedAt),
      bestPercent: max(quizAttempts.scorePercent),
      isPassed: sql<boolean>`bool_or(${quizAttempts.isPassed})`,
    })
    .from(quizAttempts)
    .where(inArray(quizAttempts.assistantId, assistantIds))
    .groupBy(quizAttempts.assistantId, quizAttempts.moduleId);
  const grants = await ctx.db
    .select()
    .from(attemptGrants)
    .where(inArray(attemptGrants.assistantId, assistantIds));

  return {
    reads: byAssistantAndModule(reads),
    attempts: byAssistantAndModule(attempts),
    grants: byAssistantAndModule(grants),
  };
}

/** Gives a way to read where any of these assistants stands in each published module. */
export async function loadStandings(ctx: Ctx, assistantIds: string[]) {
  const modules = await listPublishedModules(ctx);
  const { reads, attempts, grants } = await loadEffort(ctx, assistantIds);

  return (assistantId: string) =>
    modules.map(({ maxAttempts, ...module }) => {
      const key = assistantId + module.id;
      const [read, tried] = [reads.get(key), attempts.get(key)];
      const attemptsUsed = tried?.count ?? 0;
      const allowed = maxAttempts && Math.max(maxAttempts, grants.get(key)?.lastAttempt ?? 0);
      const effort = {
        ...module,
        lessonsRead: read?.count ?? 0,
        attemptsUsed,
        attemptsLeft: allowed === null ? null : Math.max(0, allowed - attemptsUsed),
        bestPercent: tried?.bestPercent ?? null,
        // No attempt follows a pass, so the last one dates it.
        passedAt: tried?.isPassed ? tried.lastAt : null,
        lastActiveAt: tried?.lastAt ?? read?.lastAt ?? null,
      };
      return { ...effort, state: moduleState(effort) };
    });
}
