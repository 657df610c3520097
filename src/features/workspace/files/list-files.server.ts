import { and, desc, eq, sql } from "drizzle-orm";
import type { SharerCtx } from "~/features/placements/index.server";
import { orderedBy, toPage } from "~/platform/db/paging.server";
import { enterWorkspace } from "../members.server";
import { attachments, comments, repeats, tasks } from "../tables.server";
import { threadIn } from "../threads/open-thread.server";
import { readQuota } from "./quota.server";
import { mayRemoveFile } from "./remove-file.server";
import { belongsTo, isReadableBy, isUnsentAttachment } from "./scopes.server";

const PAGE_SIZE = 50;
const order = orderedBy(desc, attachments.sizeBytes, attachments.fileId);

/** Largest first, for someone who needs room. Of a file's copies, the latest task's stands for all. */
export async function listClientFiles(ctx: SharerCtx, clientId: string, cursor: string | null) {
  const workspace = await enterWorkspace(ctx, clientId);
  const { client, me } = workspace;
  const { id, name, sizeBytes, kind, fileId, uploaderId, createdAt } = attachments;
  const rows = await ctx.db
    .selectDistinctOn([sizeBytes, fileId], {
      ...{ id, name, sizeBytes, kind, uploaderId, createdAt, cursor: order.cursor },
      ...{ threadId: comments.threadId, taskId: comments.taskId },
      title: sql<string | null>`coalesce(${tasks.title}, ${repeats.title})`,
      taskCount: sql`count(${comments.taskId}) over (partition by ${fileId})`.mapWith(Number),
      isRepeated: sql<boolean>`count(${repeats.id}) over (partition by ${fileId}) > 0`,
      isPrivate: sql<boolean>`coalesce(${comments.isPrivate}, false)`,
      isUnsent: sql<boolean>`${isUnsentAttachment}`,
    })
    .from(attachments)
    .leftJoin(comments, eq(comments.id, attachments.commentId))
    .leftJoin(tasks, eq(tasks.id, comments.taskId))
    .leftJoin(repeats, eq(repeats.id, attachments.repeatId))
    .where(and(belongsTo({ clientId }), isReadableBy(me), order.after(cursor)))
    .orderBy(...order.orderBy, sql`${comments.position} desc nulls last`)
    .limit(PAGE_SIZE + 1);
  const { items, nextCursor } = toPage(rows, PAGE_SIZE);

  return {
    ...(await readQuota(ctx, threadIn(workspace, null))),
    ...{ client, party: me.party, nextCursor },
    items: items.map((file) => ({ ...file, mayRemove: mayRemoveFile(me, file) })),
  };
}
