import {
  and,
  between,
  eq,
  gte,
  isNotNull,
  isNull,
  lte,
  ne,
  not,
  notExists,
  or,
  sql,
} from "drizzle-orm";
import { earnedCentsIn } from "~/features/agreements/earned";
import type { ClientSchedule } from "~/features/agreements/index.server";
import { periodOn, servedDaysIn } from "~/features/agreements/schedule";
import { agreements } from "~/features/agreements/tables.server";
import { loadExtraMinutes, loadWaivers } from "~/features/hours/index.server";
import type { Ctx } from "~/platform/context.server";
import { atOnce } from "~/platform/db/together.server";
import { shareOf } from "~/platform/money";
import { addDays, type DateRange, earlierOf, laterOf } from "~/platform/time/dates";
import { expenseCentsOnInvoice, loadConcessions } from "../ledger/concessions.server";
import { isVoidInvoice } from "../scopes.server";
import { charges, invoices, orders } from "../tables.server";

type Part = { clientId: string; cents: number };

const amountOf = sql`sum((${charges.line} ->> 'amountCents')::int)`.mapWith(Number);

/** What was billed for a period and then forgiven, by agreement and kind. */
function loadForgiven(ctx: Ctx, range: DateRange) {
  const { agreementId, periodStartsOn, kind } = charges;
  return ctx.db
    .select({ agreementId, periodStartsOn, kind, cents: amountOf })
    .from(charges)
    .innerJoin(invoices, eq(invoices.id, charges.invoiceId))
    .where(
      and(
        isVoidInvoice,
        ne(kind, "order_credit"),
        between(periodStartsOn, addDays(range.startsOn, -31), range.endsOn),
      ),
    )
    .groupBy(agreementId, periodStartsOn, kind);
}

type Forgiven = Awaited<ReturnType<typeof loadForgiven>>;

/** A forgiven month comes off the days that it was for. */
function forgivenMonths(schedules: ClientSchedule[], forgiven: Forgiven, range: DateRange): Part[] {
  return forgiven.flatMap(({ agreementId, periodStartsOn, kind, cents }) => {
    const schedule = kind !== "overage" && schedules.find(({ id }) => id === agreementId);
    const period = schedule && periodOn(schedule, periodStartsOn);
    if (!schedule || !period || !period.servedDays) return [];
    const days = {
      startsOn: laterOf(period.startsOn, range.startsOn),
      endsOn: earlierOf(period.endsOn, range.endsOn),
    };
    const served = Math.max(0, servedDaysIn(schedule, days));
    return {
      clientId: schedule.clientId,
      cents: -shareOf(Math.min(cents, period.priceCents), served, period.servedDays),
    };
  });
}

/** Days that a Stripe subscription charged for earned what it really charged, and not the plan's price. */
async function subscribedDays(
  ctx: Ctx,
  schedules: ClientSchedule[],
  range: DateRange,
): Promise<Part[]> {
  const rows = await ctx.db
    .select()
    .from(charges)
    .where(
      and(
        eq(charges.kind, "subscription"),
        lte(charges.periodStartsOn, range.endsOn),
        gte(charges.periodEndsOn, range.startsOn),
      ),
    );
  return rows.flatMap(({ agreementId, periodStartsOn, periodEndsOn, line }) => {
    const schedule = schedules.find(({ id }) => id === agreementId);
    if (!schedule || !periodEndsOn) return [];
    const startsOn = laterOf(laterOf(periodStartsOn, range.startsOn), schedule.startsOn);
    const endsOn = earlierOf(
      earlierOf(periodEndsOn, range.endsOn),
      schedule.endsOn ?? periodEndsOn,
    );
    if (endsOn < startsOn) return [];
    const paidCents = shareOf(
      line.rateCents,
      servedDaysIn(schedule, { startsOn, endsOn }),
      line.per,
    );
    return {
      clientId: schedule.clientId,
      cents: paidCents - earnedCentsIn(schedule, { startsOn, endsOn }),
    };
  });
}

/** Extra hours count on the days that they were worked, as their pay does, whenever they are billed. */
async function extraHours(ctx: Ctx, forgiven: Forgiven, range: DateRange) {
  const extras = await loadExtraMinutes(ctx, range);
  const waivers = await loadWaivers(
    ctx,
    extras.map(({ agreementId }) => agreementId),
  );
  return extras.map(
    ({ agreementId, clientId, startsOn, overMinutes, overageCents, minutesInRange }): Part => {
      const lost = forgiven.find(
        (one) =>
          one.kind === "overage" &&
          one.agreementId === agreementId &&
          one.periodStartsOn === startsOn,
      );
      const cents =
        waivers(agreementId, startsOn)?.billedCents ?? overageCents - (lost?.cents ?? 0);
      return {
        clientId,
        cents: shareOf(Math.max(0, Math.min(cents, overageCents)), minutesInRange, overMinutes),
      };
    },
  );
}

/**
 * One-off invoices and hour packs, less whatever was given up on any invoice. Both count on the
 * invoice's own date. An expense only passes through, so it is neither earned nor given up.
 */
async function onInvoices(ctx: Ctx, range: DateRange): Promise<Part[]> {
  const isOneOff = and(
    isNull(invoices.agreementId),
    isNull(invoices.stripeId),
    notExists(ctx.db.select().from(orders).where(eq(orders.invoiceId, invoices.id))),
  );
  const isCounted = and(
    eq(invoices.kind, "invoice"),
    not(isVoidInvoice),
    between(invoices.issuedOn, range.startsOn, range.endsOn),
    or(isNotNull(invoices.agreementId), isOneOff),
  );
  const { clientId, totalCents, taxCents } = invoices;
  const oneOffs = await ctx.db
    .select({
      clientId,
      cents: sql`sum(${totalCents} - ${taxCents} - ${expenseCentsOnInvoice})`.mapWith(Number),
    })
    .from(invoices)
    .where(and(isCounted, isOneOff))
    .groupBy(clientId);
  const conceded = await loadConcessions(ctx, isCounted);
  // A credit that was held back for a concession has come off the days already.
  const heldBack = await ctx.db
    .select({ clientId: agreements.clientId, cents: amountOf })
    .from(charges)
    .innerJoin(agreements, eq(agreements.id, charges.agreementId))
    .where(
      and(
        eq(charges.kind, "already_credited"),
        between(charges.periodStartsOn, range.startsOn, range.endsOn),
      ),
    )
    .groupBy(agreements.clientId);
  const givenUp = conceded.map(({ clientId, cents, netCents, expenseCents }) => ({
    clientId,
    cents: -(expenseCents > 0 ? Math.min(cents, netCents - expenseCents) : cents),
  }));
  const rows = [...oneOffs, ...heldBack, ...givenUp];
  return rows.flatMap(({ clientId, cents }) => (clientId ? [{ clientId, cents }] : []));
}

/** What clients earned the agency in those days above or below their plans' prices, before tax. */
export async function incomeBeyondPlans(
  ctx: Ctx,
  schedules: ClientSchedule[],
  range: DateRange,
): Promise<Part[]> {
  const forgiven = await loadForgiven(ctx, range);
  const others = await atOnce([
    subscribedDays(ctx, schedules, range),
    extraHours(ctx, forgiven, range),
    onInvoices(ctx, range),
  ]);
  return [...forgivenMonths(schedules, forgiven, range), ...others.flat()];
}
