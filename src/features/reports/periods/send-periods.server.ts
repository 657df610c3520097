import { gte } from "drizzle-orm";
import { lockClients } from "~/features/clients/index.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { addDays } from "~/platform/time/dates";
import { SENDS_WITHIN_DAYS, stageOn } from "../model";
import { periodReports } from "../tables.server";
import { loadPeriods, measurePeriods } from "./load-periods.server";

/** Marks each period that has lately become complete as sent. Its mail follows when the client takes mail. */
export async function sendPeriodReports(ctx: Ctx): Promise<void> {
  const today = await agencyToday(ctx);
  const lately = { startsOn: addDays(today, -SENDS_WITHIN_DAYS), endsOn: today };
  const sent = await ctx.db
    .select()
    .from(periodReports)
    .where(gte(periodReports.startsOn, addDays(lately.startsOn, -31)));
  const keyOf = (one: { clientId: string; startsOn: string }) => `${one.clientId} ${one.startsOn}`;
  const sentKeys = new Set(sent.map(keyOf));
  const due = (await loadPeriods(ctx, lately)).filter(
    (period) => stageOn(period, today) === "complete" && !sentKeys.has(keyOf(period)),
  );

  for (const { clientId, startsOn, isNews } of await measurePeriods(ctx, due)) {
    if (!isNews) continue;
    await inTransaction(ctx, async (ctx) => {
      if ((await lockClients(ctx, [clientId])).length === 0) return;
      const now = ctx.clock.now();
      await ctx.db
        .insert(periodReports)
        .values({ clientId, startsOn, sentAt: now, mailAt: now })
        .onConflictDoNothing();
    });
  }
}
