import { lte, notInArray } from "drizzle-orm";
import { notifyAdmins } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { formatZonedDateTime } from "~/platform/time/format";
import { promiseWarnings, snoozes } from "../tables.server";
import { isPressing } from "./model";
import { promiseSources } from "./promises.server";
import { readRows } from "./queue.server";

/** Once for each promise, as it enters its last day, and whether or not its row is snoozed. */
export async function warnOfPromises(ctx: Ctx): Promise<void> {
  const now = ctx.clock.now();
  const { timeZone } = await getAgency(ctx);
  const pressing = (await readRows(ctx, promiseSources)).filter((row) => isPressing(row, now));
  const keys = pressing.map(({ key }) => key);

  await inTransaction(ctx, async (ctx) => {
    await ctx.db.delete(snoozes).where(lte(snoozes.endsAt, now));
    await ctx.db.delete(promiseWarnings).where(notInArray(promiseWarnings.key, keys));
    if (keys.length === 0) return;
    const claimed = await ctx.db
      .insert(promiseWarnings)
      .values(keys.map((key) => ({ key })))
      .onConflictDoNothing()
      .returning();

    for (const { key, title, dueAt, action, clientId } of pressing) {
      if (!claimed.some((warning) => warning.key === key)) continue;
      const message = `Promised by ${formatZonedDateTime(dueAt, timeZone)}.`;
      await notifyAdmins(ctx, "clients", {
        type: "promise_due",
        title,
        message,
        link: action.to,
        clientId,
      });
    }
  });
}
