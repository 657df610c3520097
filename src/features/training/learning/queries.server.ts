import { and, desc, eq } from "drizzle-orm";
import { requireMyAssistant } from "~/features/assistants/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { requireModule } from "../authoring/edit-module.server";
import { listLessons } from "../lessons.server";
import { isAnsweredRight, progressOf } from "../model";
import { requireTrainee, standingIn } from "../oversight/trainees.server";
import { lessonReads, quizAttempts } from "../tables.server";

export async function requireMe(ctx: StaffCtx) {
  return requireTrainee(ctx, (await requireMyAssistant(ctx)).id);
}

export async function getMyCourse(ctx: StaffCtx) {
  const { modules, certificates } = await requireMe(ctx);
  return { modules, certificates, progress: progressOf(modules) };
}

function review({ number, scorePercent, isPassed, answers }: typeof quizAttempts.$inferSelect) {
  return {
    number,
    scorePercent,
    isPassed,
    answers: answers.map((answer) => {
      const { prompt, choices, chosen, explanation } = answer;
      const isRight = isAnsweredRight(answer);
      const right = choices.filter((choice) => choice.isRight).map(({ text }) => text);
      return {
        prompt,
        chosen: choices.filter((_, place) => chosen.includes(place)).map(({ text }) => text),
        isRight,
        // Even with no attempt left, the owner may grant another.
        solution: isRight || isPassed ? { right, explanation } : null,
      };
    }),
  };
}

export async function getMyModule(ctx: StaffCtx, moduleId: string) {
  const me = await requireMe(ctx);
  const standing = standingIn(me, moduleId);
  const { questions, quizVersion, passPercent } = await requireModule(ctx, moduleId);
  const reads = await ctx.db
    .select({ lessonId: lessonReads.lessonId })
    .from(lessonReads)
    .where(eq(lessonReads.assistantId, me.id));
  const [lastAttempt] = await ctx.db
    .select()
    .from(quizAttempts)
    .where(and(eq(quizAttempts.assistantId, me.id), eq(quizAttempts.moduleId, moduleId)))
    .orderBy(desc(quizAttempts.number))
    .limit(1);

  return {
    ...standing,
    lessons: (await listLessons(ctx, moduleId)).map((lesson) => ({
      ...lesson,
      isRead: reads.some(({ lessonId }) => lessonId === lesson.id),
    })),
    quiz: {
      version: quizVersion,
      passPercent,
      questions: questions.map(({ prompt, kind, choices }) => ({
        prompt,
        kind,
        choices: choices.map(({ text }) => text),
      })),
    },
    lastAttempt: lastAttempt ? review(lastAttempt) : null,
  };
}
