import { type SQL, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { comments } from "../tables.server";

/** By thread, the last entry that meets the condition. It takes one query. */
export async function listLatestMessages(ctx: Ctx, threads: { threadId: string }[], isSuch: SQL) {
  const threadIds = threads.map(({ threadId }) => threadId);
  const rows = await ctx.db.select().from(comments).where(sql`${comments.id} = any(array(
    select (select ${comments.id} from ${comments} where ${comments.threadId} = thread.id and ${isSuch}
      order by ${comments.position} desc limit 1)
    from unnest(${sql.param(threadIds)}::uuid[]) as thread(id)))`);
  return new Map(rows.map((comment) => [comment.threadId, comment]));
}
