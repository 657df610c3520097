import { and, lt } from "drizzle-orm";
import type { SharerCtx } from "~/features/placements/index.server";
import { inLastStep } from "~/platform/api/write-once.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { cleanFileName } from "~/platform/files/file-name";
import { storeFile } from "~/platform/files/store.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { readClient, requireOpen } from "../members.server";
import { attachments } from "../tables.server";
import { openThread, refuseClosedLine } from "../threads/open-thread.server";
import { examineFile } from "./examine-file.server";
import { fileLimits, fileProblem } from "./model";
import { requireRoomFor } from "./quota.server";
import { isUnsentAttachment } from "./scopes.server";

/** For the HTTP server, which asks before it takes in a large body from the client side. */
export async function requireMayUpload(ctx: Ctx, clientId: string): Promise<void> {
  requireOpen(await readClient(ctx, clientId));
}

async function admit(ctx: SharerCtx, threadId: string, file: File, forWriting: boolean) {
  const thread = await openThread(ctx, threadId, { forWriting });
  refuseClosedLine(thread);
  requireOpen(thread);
  await requireRoomFor(ctx, thread, file);
  return thread;
}

/** The file stays its uploader's alone until it is sent. */
export async function uploadFile(ctx: SharerCtx, threadId: string, file: File) {
  await admit(ctx, threadId, file, false);
  const problem = fileProblem(file);
  if (problem) throw new DomainError("BAD_REQUEST", problem, { file: problem });
  const { preview, ...found } = await examineFile(file);
  const described = { name: cleanFileName(file.name), sizeBytes: file.size, kind: found.kind };

  const keep = (fileId: string, previewId?: string) =>
    inLastStep(ctx, async (ctx) => {
      // Storing takes a while, in which access may end or another upload may take the room.
      const { clientId, line, me } = await admit(ctx, threadId, file, true);
      const { id } = onlyRow(
        await ctx.db
          .insert(attachments)
          .values({
            ...{ ...described, mediaType: found.mediaType, fileId, previewId },
            ...{ clientId, assistantId: line?.assistantId },
            ...{ uploaderId: me.id, createdAt: ctx.clock.now() },
          })
          .returning({ id: attachments.id }),
      );
      return { id, ...described };
    });
  return storeFile(ctx, file, (fileId) =>
    preview ? storeFile(ctx, preview, (previewId) => keep(fileId, previewId)) : keep(fileId),
  );
}

export async function dropUnsentFiles(ctx: Ctx): Promise<void> {
  const oldest = addMs(ctx.clock.now(), -fileLimits.unsentDays * DAY_MS);
  await ctx.db
    .delete(attachments)
    .where(and(isUnsentAttachment, lt(attachments.createdAt, oldest)));
}
