import { and, eq } from "drizzle-orm";
import { href } from "react-router";
import { endTraining } from "~/features/assistants/index.server";
import { notifyAdmins, notifyUser } from "~/features/notifications/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { withTrainingLock } from "../lock.server";
import { hasPassedCourse } from "../model";
import { listTrainees, requireTrainee, type Trainee } from "../oversight/trainees.server";
import { assistantTrainingPath } from "../paths";
import { certificates } from "../tables.server";

const COURSE_CERTIFICATE = "Certified Virtual Assistant";

type Award = Pick<typeof certificates.$inferInsert, "name" | "isCourse" | "isGranted" | "moduleId">;

async function issue(ctx: Ctx, trainee: Trainee, award: Award): Promise<void> {
  const issued = await ctx.db
    .insert(certificates)
    .values({ ...award, assistantId: trainee.id, certifiedAt: ctx.clock.now() })
    .onConflictDoNothing()
    .returning({ id: certificates.id });
  if (issued.length === 0) return;

  if (award.isCourse) await endTraining(ctx, trainee.id);
  await notifyUser(ctx, trainee.userId, {
    type: "va_training_complete",
    title: award.isCourse ? "You are certified" : "You earned a certificate",
    message: `Your certificate, “${award.name}”, is ready to download.`,
    link: href("/va/training"),
  });
}

/**
 * Issues the certificates that the assistant has earned but does not have yet. It never removes
 * one.
 */
export async function certifyIfDue(ctx: Ctx, trainee: Trainee): Promise<void> {
  for (const { id, state, certification } of trainee.modules) {
    const isHeld = trainee.certificates.some(({ moduleId }) => moduleId === id);
    if (state === "passed" && certification && !isHeld) {
      await issue(ctx, trainee, { name: certification, isCourse: false, moduleId: id });
    }
  }
  if (trainee.courseCertificate || !hasPassedCourse(trainee.modules)) return;

  await issue(ctx, trainee, { name: COURSE_CERTIFICATE, isCourse: true });
  await notifyAdmins(ctx, "assistants", {
    type: "va_training_complete",
    title: "Training complete",
    message: `${trainee.name} passed every required module and is now certified.`,
    link: assistantTrainingPath(trainee.id),
  });
}

/** For after a change to the course, which may leave someone with nothing more to pass. */
export async function certifyEveryoneDue(ctx: Ctx): Promise<void> {
  for (const trainee of await listTrainees(ctx)) await certifyIfDue(ctx, trainee);
}

/** Certifies an experienced assistant without the course. */
export function grantCertificate(ctx: Ctx, assistantId: string) {
  return withTrainingLock(ctx, async (ctx) => {
    const trainee = await requireTrainee(ctx, assistantId);
    if (trainee.courseCertificate) {
      throw new DomainError("CONFLICT", `${trainee.name} is already certified.`);
    }
    await issue(ctx, trainee, { name: COURSE_CERTIFICATE, isCourse: true, isGranted: true });
    await audit(ctx, { action: "training.certificate_granted", subjectId: assistantId });
  });
}

/** Undoes a grant. A certificate that the assistant earned cannot be withdrawn. */
export function withdrawCertificate(ctx: Ctx, assistantId: string) {
  return withTrainingLock(ctx, async (ctx) => {
    const withdrawn = await ctx.db
      .delete(certificates)
      .where(and(eq(certificates.assistantId, assistantId), eq(certificates.isGranted, true)))
      .returning({ id: certificates.id });
    foundRow(withdrawn, "This assistant has no granted certificate to withdraw.");
    await audit(ctx, { action: "training.certificate_withdrawn", subjectId: assistantId });
    const trainee = await requireTrainee(ctx, assistantId);
    if (!hasPassedCourse(trainee.modules)) {
      await notifyUser(ctx, trainee.userId, {
        type: "certificate_withdrawn",
        title: "Your certificate was withdrawn",
        message: "Pass every required module to be certified again.",
        link: href("/va/training"),
      });
    }
    await certifyIfDue(ctx, trainee);
  });
}
