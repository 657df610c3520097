import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { record } from "../search/lock-search.server";
import { scoreFormValues } from "./form-values";
import { answerVersionOf, testLimits } from "./model";
import { lockTestTask, writeTestTask } from "./queries.server";
import { scoreSchema } from "./schemas";
import { tellCandidate } from "./tell-candidate.server";

/** `versionRead` is the version of the answer that the admin had before them. */
type Scoring = Edit & { id: string; versionRead?: string };

/** A score needs no answer here, since work can arrive by email. Clearing it reopens the task. */
export function scoreTestTask(ctx: Ctx, { id, versionRead, ...edit }: Scoring): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const task = await lockTestTask(ctx, id);
    const { clientId, name } = task;
    if (!task.isSearchOpen) throw new DomainError("CONFLICT", "This search is no longer open.");
    if (task.withdrawnAt) throw new DomainError("CONFLICT", "This test task was withdrawn.");
    const { score, notes } = applyEdit(scoreSchema, scoreFormValues(task), edit);
    const isRescored = score !== task.score;
    if (isRescored && versionRead !== undefined && versionRead !== answerVersionOf(task)) {
      throw new DomainError(
        "CONFLICT",
        `${name} changed the answer while you were reading. Read it again, and then save.`,
      );
    }
    await writeTestTask(ctx, id, { score, notes });
    if (!isRescored) return;

    if (score === null) {
      await tellCandidate(ctx, task, "reopened");
      await record(ctx, clientId, `Cleared the score of ${name}’s test task`);
    } else {
      if (task.score === null) await tellCandidate(ctx, task, "scored");
      await record(
        ctx,
        clientId,
        `${name} scored ${score} of ${testLimits.score} on the test task`,
      );
    }
  });
}
