import { and, eq } from "drizzle-orm";
import { inLastStep } from "~/platform/api/write-once.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { badInput } from "~/platform/errors";
import { openFile } from "~/platform/files/open-file.server";
import { openingOf } from "~/platform/files/pieces.server";
import { MOST_MEGAPIXELS, redraw } from "~/platform/files/redraw.server";
import { storeFile } from "~/platform/files/store.server";
import { may } from "~/platform/permissions";
import { requireMyAssistant } from "../my-assistant.server";
import { assistantPhotos } from "../tables.server";
import { lockAssistant } from "./queries.server";

const PHOTO_PIXELS = 320;

/** Draws the picture afresh, upright and square, which also drops where and when it was taken. */
async function readPhoto(file: File): Promise<Blob> {
  // Checked first, so that the decoders of other formats (SVG above all) never see an upload.
  if (!/^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP)/s.test(await openingOf(file))) {
    throw badInput({ photo: "Choose a JPEG, PNG or WebP picture" });
  }
  return redraw(file, (picture) => picture.resize(PHOTO_PIXELS, PHOTO_PIXELS).webp()).catch(() => {
    throw badInput({
      photo: `This picture is damaged, or larger than ${MOST_MEGAPIXELS} megapixels`,
    });
  });
}

/** Null removes it. */
export async function setPhoto(ctx: Ctx, assistantId: string, photo: File | null): Promise<void> {
  const replaceWith = (fileId?: string) =>
    inLastStep(ctx, async (ctx) => {
      await lockAssistant(ctx, assistantId);
      await ctx.db.delete(assistantPhotos).where(eq(assistantPhotos.assistantId, assistantId));
      if (fileId) await ctx.db.insert(assistantPhotos).values({ assistantId, fileId });
    });
  await (photo ? storeFile(ctx, await readPhoto(photo), replaceWith) : replaceWith());
}

/** Takes the rows of a query that has checked who may see the photo. */
export function openPhoto(ctx: Ctx, rows: { fileId: string }[]): Promise<File> {
  const { fileId } = foundRow(rows, "Photo not found");
  return openFile(ctx, fileId, { name: "photo.webp", type: "image/webp" });
}

/** An admin may see anyone's photo, and an assistant her own. */
export async function getPhoto(ctx: StaffCtx, photoId: string): Promise<File> {
  const me = may(ctx.actor, "office") ? undefined : await requireMyAssistant(ctx);
  return openPhoto(
    ctx,
    await ctx.db
      .select({ fileId: assistantPhotos.fileId })
      .from(assistantPhotos)
      .where(and(eq(assistantPhotos.id, photoId), me && eq(assistantPhotos.assistantId, me.id))),
  );
}
