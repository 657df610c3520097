import { and, eq } from "drizzle-orm";
import type { SharerCtx } from "~/features/placements/index.server";
import { foundRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { openFile } from "~/platform/files/open-file.server";
import { attachments } from "../tables.server";
import { openThread } from "../threads/open-thread.server";
import type { InlineForm } from "./model";
import { belongsTo, isReadableBy } from "./scopes.server";

/** The same for a file that is gone and one that is kept from this person. */
const noSuchFile = () => new DomainError("NOT_FOUND", "File not found");

/** The attachment, if this person may read it, with the conversation or line that it belongs to. */
export async function openAttachment(ctx: SharerCtx, id: string, { forWriting = false } = {}) {
  const isIt = eq(attachments.id, id);
  const [found] = await ctx.db.select().from(attachments).where(isIt);
  const ownerId = found?.clientId ?? found?.assistantId;
  if (!ownerId) throw noSuchFile();
  const thread = await openThread(ctx, ownerId, { forWriting }).catch((error: unknown) => {
    throw error instanceof DomainError && error.code === "NOT_FOUND" ? noSuchFile() : error;
  });
  const readable = await ctx.db
    .select()
    .from(attachments)
    .where(and(isIt, belongsTo(thread), isReadableBy(thread.me)));
  return { thread, attachment: foundRow(readable, noSuchFile().message) };
}

export async function readFile(ctx: SharerCtx, id: string, form?: InlineForm): Promise<File> {
  const { fileId, previewId, name, kind, mediaType } = (await openAttachment(ctx, id)).attachment;
  if (form === "preview") {
    if (!previewId) throw noSuchFile();
    return openFile(ctx, previewId, { name: "preview.webp", type: "image/webp" });
  }
  if (form === "audio" && kind !== "audio") throw noSuchFile();
  return openFile(ctx, fileId, { name, type: mediaType });
}
