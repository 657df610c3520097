// The database picks out the few agreements that are worth settling, so that the rest are never read.
import { and, desc, eq, not, type SQL, sql } from "drizzle-orm";
import { billingMonthsIn, loadAgreements, roughPeriod } from "~/features/agreements/index.server";
import {
  agreementLastsUntil,
  agreementStartsBy,
  isPausedDuring,
  isRunningAgreement,
} from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import type { DateRange } from "~/platform/time/dates";
import { countsIn, isApprovedTime } from "../scopes.server";
import { timeEntries } from "../tables.server";

const usedMinutes = (which?: SQL) => sql`(
  select coalesce(sum(${timeEntries.minutes}), 0) from ${timeEntries}
  where ${and(eq(timeEntries.clientId, agreements.clientId), countsIn(roughPeriod), which)})`;

/**
 * Of those that meet the condition, at least every agreement that is over its hours in a period that
 * touches those days. Rollover and packs only add hours, so one within the plan's own is left out.
 */
export async function loadBeyondPlan(
  ctx: Ctx,
  condition: SQL | undefined,
  days: DateRange,
  basis: "approved" | "logged",
) {
  const used = usedMinutes(basis === "approved" ? isApprovedTime : undefined);
  const mayBeOver = sql`${used} > ${roughPeriod.includedMinutes}`;
  const found = await ctx.db
    .selectDistinct({ id: agreements.id })
    .from(agreements)
    .innerJoin(billingMonthsIn(days), roughPeriod.isOfAgreement)
    .where(and(condition, mayBeOver));
  const ids = found.map(({ id }) => id);
  return ids.length === 0 ? [] : loadAgreements(ctx, isAnyOf(agreements.id, ids));
}

/** The agreements that run today, by the share of the plan's hours used in this period, largest first. */
export function selectByShareUsed(ctx: Ctx, today: string) {
  // Time on a paused day uses no hours. Few periods hold a pause, so the rest skip that test.
  const used = sql`case when ${isPausedDuring(roughPeriod.startsOn, roughPeriod.endsOn)}
    then ${usedMinutes(not(isPausedDuring(timeEntries.agencyOn)))} else ${usedMinutes()} end`;
  return ctx.db
    .select({ id: agreements.id, clientId: agreements.clientId })
    .from(agreements)
    .innerJoin(billingMonthsIn({ startsOn: today, endsOn: today }), roughPeriod.isOfAgreement)
    .where(and(isRunningAgreement, agreementStartsBy(today), agreementLastsUntil(today)))
    .orderBy(
      desc(sql`${used} / greatest(${roughPeriod.includedMinutes}, 1)`),
      agreements.startsOn,
      agreements.id,
    );
}
