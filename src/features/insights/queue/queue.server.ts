import { eq, gt } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { addDays } from "~/platform/time/dates";
import { agencyMoment } from "../moment.server";
import { snoozes } from "../tables.server";
import { clientSources } from "./client-work.server";
import { byUrgency, isLatePromise, isPressing, type QueueRow } from "./model";
import { officeSources } from "./office-work.server";
import { promiseSources } from "./promises.server";
import type { Source } from "./rows.server";
import { teamSources } from "./team-work.server";

const allSources = [...promiseSources, ...clientSources, ...teamSources, ...officeSources];

/** Nothing is stored: each row is read from its record, and so leaves when the work is done. */
export async function readRows(ctx: Ctx, sources: Source[]): Promise<QueueRow[]> {
  const moment = await agencyMoment(ctx);
  const rows: QueueRow[] = [];
  for (const source of sources) rows.push(...(await source(ctx, moment)));
  return rows.sort(byUrgency(moment.now));
}

export async function readSnoozes(ctx: Ctx): Promise<Map<string, Date>> {
  const rows = await ctx.db.select().from(snoozes).where(gt(snoozes.endsAt, ctx.clock.now()));
  return new Map(rows.map(({ key, endsAt }) => [key, endsAt]));
}

type QueueView = { limit: number; showsSnoozed?: boolean };

export async function getQueue(ctx: Ctx, { limit, showsSnoozed = false }: QueueView) {
  const now = ctx.clock.now();
  const [rows, snoozed] = [await readRows(ctx, allSources), await readSnoozes(ctx)];
  const asleep = rows.filter(({ key }) => snoozed.has(key));
  const awake = rows.filter(({ key }) => !snoozed.has(key));
  const late = rows.filter((row) => isLatePromise(row, now)).length;
  return {
    rows: (showsSnoozed ? asleep : awake)
      .slice(0, limit)
      .map((row) => ({ ...row, snoozedUntil: snoozed.get(row.key) })),
    total: awake.length,
    snoozed: asleep.length,
    // A snooze hides a row, and does not stop its clock.
    promises: { late, dueSoon: rows.filter((row) => isPressing(row, now)).length - late },
  };
}

/** It comes back as that day begins, so that it is in the morning's digest. No days wakes it. */
export async function snooze(ctx: Ctx, key: string, days: number): Promise<void> {
  if (days === 0) {
    await ctx.db.delete(snoozes).where(eq(snoozes.key, key));
  } else {
    const { today, startOf } = await agencyMoment(ctx);
    const endsAt = startOf(addDays(today, days));
    await ctx.db
      .insert(snoozes)
      .values({ key, endsAt })
      .onConflictDoUpdate({ target: snoozes.key, set: { endsAt } });
  }
}
