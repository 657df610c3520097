import { and, eq } from "drizzle-orm";
import { inLastStep } from "~/platform/api/write-once.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { badInput } from "~/platform/errors";
import { cleanFileName } from "~/platform/files/file-name";
import { openFile } from "~/platform/files/open-file.server";
import { storeFile } from "~/platform/files/store.server";
import { may } from "~/platform/permissions";
import { withTrainingLock } from "../lock.server";
import { attachmentProblem, limits } from "../model";
import { lessonAttachments, lessons, trainingModules } from "../tables.server";
import { requireLesson } from "./edit-lesson.server";

function addAttachment(ctx: Ctx, attachment: typeof lessonAttachments.$inferInsert) {
  const { lessonId } = attachment;
  return withTrainingLock(ctx, async (ctx) => {
    await requireLesson(ctx, lessonId);
    const attached = await ctx.db.$count(
      lessonAttachments,
      eq(lessonAttachments.lessonId, lessonId),
    );
    if (attached >= limits.attachmentsPerLesson) {
      throw badInput({ file: `A lesson has at most ${limits.attachmentsPerLesson} attachments.` });
    }
    return onlyRow(
      await ctx.db
        .insert(lessonAttachments)
        .values(attachment)
        .returning({ id: lessonAttachments.id }),
    );
  });
}

/** The bytes are kept as they came, and never read: they only ever go out as a download. */
export async function attachFile(ctx: Ctx, lessonId: string, file: File) {
  const problem = attachmentProblem(file);
  if (problem) throw badInput({ file: problem });

  return storeFile(ctx, file, (fileId) =>
    inLastStep(ctx, (ctx) =>
      addAttachment(ctx, { lessonId, fileName: cleanFileName(file.name), fileId }),
    ),
  );
}

export async function removeAttachment(ctx: Ctx, id: string): Promise<void> {
  await ctx.db.delete(lessonAttachments).where(eq(lessonAttachments.id, id));
}

export async function readAttachment(ctx: StaffCtx, id: string): Promise<File> {
  const maySee = may(ctx.actor, "assistants") ? undefined : eq(trainingModules.isPublished, true);
  const rows = await ctx.db
    .select({ fileName: lessonAttachments.fileName, fileId: lessonAttachments.fileId })
    .from(lessonAttachments)
    .innerJoin(lessons, eq(lessons.id, lessonAttachments.lessonId))
    .innerJoin(trainingModules, eq(trainingModules.id, lessons.moduleId))
    .where(and(eq(lessonAttachments.id, id), maySee));
  const { fileName, fileId } = foundRow(rows, "Attachment not found");
  return openFile(ctx, fileId, { name: fileName, type: "application/octet-stream" });
}
