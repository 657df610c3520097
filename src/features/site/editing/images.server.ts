import { and, eq, lt, notExists, sql } from "drizzle-orm";
import { inLastStep } from "~/platform/api/write-once.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { badInput } from "~/platform/errors";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { type ImageSize, imageWidths } from "../pages";
import { siteDocuments, siteImages } from "../tables.server";

const MAX_PIXELS = 64_000_000;
/** Long enough for a draft that was left open over a holiday. */
const UNUSED_LIFE_MS = 30 * DAY_MS;

const refuse = (problem: string) => badInput({ file: problem });

// Judged by its first bytes before any decoder sees it. SVG is left out: it is a program, not pixels.
function requirePictureFormat(bytes: Buffer) {
  const start = bytes.toString("latin1", 0, 16);
  if (bytes.length === 0) throw refuse("This file is empty.");
  if (/^.{4}ftyp(hei|hev|mif1|msf1)/s.test(start)) {
    throw refuse("This is a HEIC photo. Export it as a JPEG and upload that.");
  }
  if (!/^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs])/s.test(start)) {
    throw refuse("This file type isn’t supported. Choose a JPEG, PNG, WebP, AVIF or GIF.");
  }
}

async function resize(bytes: Buffer, size: ImageSize) {
  const { default: sharp } = await import("sharp");
  const width = imageWidths[size];
  // Writing it anew also drops the camera's metadata, such as where the photo was taken.
  return sharp(bytes, { limitInputPixels: MAX_PIXELS, autoOrient: true, failOn: "error" })
    .resize({ width, height: width * 1.5, fit: "inside", withoutEnlargement: true })
    .webp({ quality: 78 })
    .toBuffer()
    .catch((error: unknown) => {
      throw refuse(
        String(error).includes("pixel limit")
          ? `This picture is over ${MAX_PIXELS / 1_000_000} megapixels. Export a smaller copy.`
          : "This picture is damaged or incomplete. Export it again and upload the new copy.",
      );
    });
}

export async function uploadImage(ctx: Ctx, file: Blob) {
  const bytes = Buffer.from(await file.arrayBuffer());
  requirePictureFormat(bytes);
  const sizes = { small: await resize(bytes, "small"), large: await resize(bytes, "large") };
  return inLastStep(ctx, async (ctx) => {
    const image = onlyRow(
      await ctx.db
        .insert(siteImages)
        .values({ ...sizes, createdAt: ctx.clock.now() })
        .returning({ id: siteImages.id }),
    );
    await audit(ctx, { action: "site.image_uploaded", subjectId: image.id });
    return image;
  });
}

export async function readImage(ctx: Ctx, id: string, size: ImageSize) {
  const rows = await ctx.db
    .select({ bytes: siteImages[size] })
    .from(siteImages)
    .where(eq(siteImages.id, id));
  return new Uint8Array(foundRow(rows, "Image not found").bytes);
}

/** Refuses content that shows a picture which is no longer stored. */
export async function requireImages(ctx: Ctx, content: unknown, path: string[] = []) {
  if (typeof content !== "object" || content === null) return;
  if (
    "id" in content &&
    !(await ctx.db.$count(siteImages, eq(siteImages.id, String(content.id))))
  ) {
    throw badInput({ [[...path, "id"].join(".")]: "Upload this picture again" });
  }
  for (const [key, part] of Object.entries(content)) await requireImages(ctx, part, [...path, key]);
}

export async function deleteUnusedImages(ctx: Ctx): Promise<void> {
  const usingIt = ctx.db
    .select({ key: siteDocuments.key })
    .from(siteDocuments)
    .where(sql`strpos(${siteDocuments.content}::text, ${siteImages.id}::text) > 0`);
  await ctx.db
    .delete(siteImages)
    .where(
      and(lt(siteImages.createdAt, addMs(ctx.clock.now(), -UNUSED_LIFE_MS)), notExists(usingIt)),
    );
}
