import { notifyAdmins } from "~/features/notifications/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { badInput, DomainError } from "~/platform/errors";
import { requireModule } from "../authoring/edit-module.server";
import { certifyIfDue } from "../certificates/certify.server";
import { withTrainingLock } from "../lock.server";
import {
  isAnsweredRight,
  type ModuleState,
  percentOf,
  type Question,
  rightAnswersNeeded,
} from "../model";
import { standingIn } from "../oversight/trainees.server";
import { assistantTrainingPath } from "../paths";
import { quizAttempts } from "../tables.server";
import { requireMe } from "./queries.server";
import type { Submission } from "./schemas";

const whyClosed: Record<Exclude<ModuleState, "quiz_ready">, string> = {
  not_started: "Read every lesson before you take the quiz.",
  reading: "Read every lesson before you take the quiz.",
  out_of_attempts: "You have used every attempt at this quiz.",
  passed: "You have already passed this quiz.",
};

function answerProblem({ kind, choices }: Question, chosen: number[]): string | null {
  if (chosen.length === 0) return "Choose an answer";
  if (chosen.some((place) => place >= choices.length)) return "Choose among the answers shown";
  return kind === "single" && chosen.length > 1 ? "Choose one answer" : null;
}

/** A mistake such as a skipped question is refused, so that it does not use up an attempt. */
function pairAnswers(questions: Question[], answers: number[][]) {
  const answered = questions.map((question, place) => ({
    ...question,
    chosen: [...new Set(answers[place])],
  }));
  const problems = answered.flatMap((answer, place) => {
    const problem = answerProblem(answer, answer.chosen);
    return problem ? [[`answers.${place}`, problem] as const] : [];
  });
  if (problems.length > 0) throw badInput(Object.fromEntries(problems));
  return answered;
}

export function submitQuiz(ctx: StaffCtx, submission: Submission) {
  const { moduleId, attemptNumber } = submission;
  return withTrainingLock(ctx, async (ctx) => {
    const me = await requireMe(ctx);
    const { state, attemptsUsed, attemptsLeft, title } = standingIn(me, moduleId);
    if (attemptNumber !== attemptsUsed + 1) {
      throw new DomainError(
        "CONFLICT",
        "This attempt was already submitted, and counts only once.",
      );
    }
    if (state !== "quiz_ready") throw new DomainError("CONFLICT", whyClosed[state]);
    const { questions, quizVersion, passPercent } = await requireModule(ctx, moduleId);
    if (submission.quizVersion !== quizVersion) {
      throw new DomainError(
        "CONFLICT",
        "This quiz was just changed. Check your answers and submit again: no attempt was used.",
      );
    }

    const answers = pairAnswers(questions, submission.answers);
    const rightCount = answers.filter(isAnsweredRight).length;
    const result = {
      scorePercent: percentOf(rightCount, questions.length),
      isPassed: rightCount >= rightAnswersNeeded(questions.length, passPercent),
    };
    await ctx.db.insert(quizAttempts).values({
      ...result,
      assistantId: me.id,
      moduleId,
      number: attemptNumber,
      answers,
      submittedAt: ctx.clock.now(),
    });

    if (result.isPassed) await certifyIfDue(ctx, await requireMe(ctx));
    else if (attemptsLeft === 1) {
      await notifyAdmins(ctx, "assistants", {
        type: "training_attempts_used",
        title: "Out of quiz attempts",
        message: `${me.name} has used every attempt at “${title}”. You can grant another.`,
        link: assistantTrainingPath(me.id),
      });
    }
    return result;
  });
}
