import { notifyUser } from "~/features/notifications/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { withTrainingLock } from "../lock.server";
import { myModulePath } from "../paths";
import { attemptGrants } from "../tables.server";
import { requireTrainee, standingIn } from "./trainees.server";

export function grantAttempt(ctx: Ctx, grant: { assistantId: string; moduleId: string }) {
  return withTrainingLock(ctx, async (ctx) => {
    const trainee = await requireTrainee(ctx, grant.assistantId);
    const { state, attemptsUsed, title } = standingIn(trainee, grant.moduleId);
    if (state !== "out_of_attempts") {
      throw new DomainError("CONFLICT", `${trainee.name} doesn’t need another attempt.`);
    }

    const lastAttempt = attemptsUsed + 1;
    await ctx.db
      .insert(attemptGrants)
      .values({ ...grant, lastAttempt })
      .onConflictDoUpdate({
        target: [attemptGrants.assistantId, attemptGrants.moduleId],
        set: { lastAttempt },
      });
    await audit(ctx, { action: "training.attempt_granted", subjectId: trainee.id, details: grant });
    await notifyUser(ctx, trainee.userId, {
      type: "training_attempt_granted",
      title: "You have another attempt",
      message: `You can take the “${title}” quiz again.`,
      link: myModulePath(grant.moduleId),
    });
  });
}
