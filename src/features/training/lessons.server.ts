import { asc, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { files } from "~/platform/files/tables.server";
import { lessonAttachments, lessons } from "./tables.server";

export async function listLessons(ctx: Ctx, moduleId: string) {
  const rows = await ctx.db
    .select({
      id: lessons.id,
      title: lessons.title,
      body: lessons.body,
      videoUrl: lessons.videoUrl,
    })
    .from(lessons)
    .where(eq(lessons.moduleId, moduleId))
    .orderBy(asc(lessons.position));
  const attachments = await ctx.db
    .select({
      id: lessonAttachments.id,
      lessonId: lessonAttachments.lessonId,
      fileName: lessonAttachments.fileName,
      sizeBytes: files.sizeBytes,
    })
    .from(lessonAttachments)
    .innerJoin(files, eq(files.id, lessonAttachments.fileId))
    .innerJoin(lessons, eq(lessons.id, lessonAttachments.lessonId))
    .where(eq(lessons.moduleId, moduleId))
    .orderBy(asc(lessonAttachments.fileName), asc(lessonAttachments.id));

  return rows.map((lesson) => ({
    ...lesson,
    attachments: attachments.filter(({ lessonId }) => lessonId === lesson.id),
  }));
}
