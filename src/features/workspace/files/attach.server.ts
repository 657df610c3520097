import { and, asc, eq, inArray, type SQL } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { badInput } from "~/platform/errors";
import { attachments } from "../tables.server";
import { belongsTo, type FileOwner, isUnsentAttachment } from "./scopes.server";

type Home = { commentId: string } | { repeatId: string };
type Upload = FileOwner & { uploaderId: string; fileIds: string[] };

/** Gives a home to files that this person has uploaded for this client or line, and has not sent yet. */
export async function attachFiles(ctx: Ctx, home: Home, { uploaderId, fileIds, ...owner }: Upload) {
  if (fileIds.length === 0) return;
  const attached = await ctx.db
    .update(attachments)
    .set(home)
    .where(
      and(
        inArray(attachments.id, fileIds),
        eq(attachments.uploaderId, uploaderId),
        belongsTo(owner),
        isUnsentAttachment,
      ),
    )
    .returning({ id: attachments.id });
  if (attached.length < new Set(fileIds).size) {
    throw badInput({ fileIds: "A file is no longer here. Please add it again" });
  }
}

/** The copies share their bytes with the originals. */
export async function copyFiles(ctx: Ctx, from: SQL, home: Home): Promise<void> {
  const originals = await ctx.db.select().from(attachments).where(from);
  if (originals.length === 0) return;
  await ctx.db
    .insert(attachments)
    .values(originals.map(({ id, commentId, repeatId, ...file }) => ({ ...file, ...home })));
}

export function listFiles(ctx: Ctx, which: SQL) {
  const { id, name, sizeBytes, kind, commentId, repeatId } = attachments;
  return ctx.db
    .select({ id, name, sizeBytes, kind, commentId, repeatId })
    .from(attachments)
    .where(which)
    .orderBy(asc(attachments.createdAt), asc(name), asc(id));
}
