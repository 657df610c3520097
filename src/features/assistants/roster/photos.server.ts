import { and, eq } from "drizzle-orm";
import { inLastStep } from "~/platform/api/write-once.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { badInput } from "~/platform/errors";
import { may } from "~/platform/permissions";
import { requireMyAssistant } from "../my-assistant.server";
import { assistantPhotos } from "../tables.server";
import { lockAssistant } from "./queries.server";

const PHOTO_PIXELS = 320;

/** Draws the picture afresh, upright and square, which also drops where and when it was taken. */
async function readPhoto(file: File): Promise<Buffer> {
  const content = Buffer.from(await file.arrayBuffer());
  // Checked first, so that the decoders of other formats (SVG above all) never see an upload.
  if (!/^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP)/s.test(content.toString("latin1", 0, 12))) {
    throw badInput({ photo: "Choose a JPEG, PNG or WebP picture" });
  }
  const { default: sharp } = await import("sharp");
  return sharp(content, { limitInputPixels: 64_000_000, failOn: "error" })
    .rotate()
    .resize(PHOTO_PIXELS, PHOTO_PIXELS)
    .webp()
    .toBuffer()
    .catch(() => {
      throw badInput({ photo: "This picture is damaged, or larger than 64 megapixels" });
    });
}

/** Null removes it. */
export async function setPhoto(ctx: Ctx, assistantId: string, photo: File | null): Promise<void> {
  const webp = photo && (await readPhoto(photo));
  await inLastStep(ctx, async (ctx) => {
    await lockAssistant(ctx, assistantId);
    await ctx.db.delete(assistantPhotos).where(eq(assistantPhotos.assistantId, assistantId));
    if (webp) await ctx.db.insert(assistantPhotos).values({ assistantId, webp });
  });
}

/** An admin may see anyone's photo, and an assistant her own. */
export async function getPhoto(ctx: StaffCtx, photoId: string): Promise<File> {
  const me = may(ctx.actor, "office") ? undefined : await requireMyAssistant(ctx);
  const { webp } = foundRow(
    await ctx.db
      .select({ webp: assistantPhotos.webp })
      .from(assistantPhotos)
      .where(and(eq(assistantPhotos.id, photoId), me && eq(assistantPhotos.assistantId, me.id))),
    "Photo not found",
  );
  return new File([new Uint8Array(webp)], "photo.webp", { type: "image/webp" });
}
