import { z } from "zod";
import { cursorSchema } from "~/platform/db/paging.server";
import { byId } from "~/platform/schemas";
import { sharer, type Side } from "../sides.server";
import { postToThread } from "./post.server";
import { markSeen, readThread } from "./read-thread.server";
import { removeComment } from "./remove-comment.server";
import { byThread, postSchema, statusSchema, threadShape, unreadShape } from "./schemas";
import { listUnread } from "./unread.server";

const byComment = byThread.extend(byId.shape);

export const threadsApi = (side: Side) => ({
  get: side.reads
    .input(byThread.extend({ cursor: cursorSchema }))
    .output(threadShape)
    .handler(({ context, input }) => readThread(sharer(context), input.threadId, input.cursor)),
  listUnread: side.reads
    .output(z.array(unreadShape))
    .handler(({ context }) => listUnread(sharer(context))),
  post: side.writes
    .input(postSchema)
    .output(z.object({ id: z.string().nullable(), status: statusSchema.nullable() }))
    .handler(({ context, input }) => postToThread(sharer(context), input)),
  markSeen: side.writes
    .input(byComment)
    .output(z.void())
    .handler(({ context, input }) => markSeen(sharer(context), input.threadId, input.id)),
  remove: side.writes
    .input(byComment)
    .output(z.void())
    .handler(({ context, input }) => removeComment(sharer(context), input.threadId, input.id)),
});
