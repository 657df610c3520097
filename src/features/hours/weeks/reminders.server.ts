import { and, eq, exists, isNull, lt, ne, not, notExists } from "drizzle-orm";
import { href } from "react-router";
import { credentials } from "~/features/accounts/tables.server";
import { wasMovedInSince } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { isAtWork, isAwayThroughout, joinedBefore } from "~/features/assistants/scopes.server";
import { assistants, timeOff } from "~/features/assistants/tables.server";
import { isPausedOn, isPlacedDuring, wasArrangedBefore } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { addDays } from "~/platform/time/dates";
import { addMs, MINUTE_MS } from "~/platform/time/durations";
import { dateIn, formatDateTime } from "~/platform/time/format";
import { notifyAndMailWorker } from "../emails.server";
import { formatDays, isWeekOverdue, myWeekPath, timeLimits, weekOf } from "../model";
import { wasWorkedIn } from "../scopes.server";
import { timeEntries, timers, timeWeeks } from "../tables.server";
import { lockWorker } from "../worker.server";
import { isWeek, openWeek } from "./change-week.server";
import { hasPendingTime } from "./list-weeks.server";

const whose = { assistantId: assistants.id, timeZone: assistants.timeZone };
const isUnreminded = and(eq(timeWeeks.status, "open"), isNull(timeWeeks.remindedAt));

/** Those who had a client that week and logged nothing, though they were not away. */
async function findEmptyWeeks(ctx: Ctx, startsOn: string) {
  const friday = addDays(startsOn, 4);
  const { db } = ctx;
  const cameLater = and(eq(agreements.clientId, placements.clientId), wasMovedInSince(startsOn));
  const hadClient = and(
    eq(placements.assistantId, assistants.id),
    isPlacedDuring({ startsOn, endsOn: friday }),
    not(isPausedOn(friday)),
    // Weeks from before the agency moved in were kept elsewhere.
    wasArrangedBefore(new Date(addDays(friday, 1))),
    notExists(db.select().from(agreements).where(cameLater)),
  );
  const wasAway = and(
    eq(timeOff.assistantId, assistants.id),
    isAwayThroughout({ startsOn, endsOn: friday }),
  );
  const logged = and(eq(timeEntries.assistantId, assistants.id), wasWorkedIn(weekOf(startsOn)));
  const rows = await db
    .select(whose)
    .from(assistants)
    .leftJoin(
      timeWeeks,
      and(eq(timeWeeks.assistantId, assistants.id), eq(timeWeeks.startsOn, startsOn)),
    )
    .where(
      and(
        isAtWork,
        isNull(timeWeeks.remindedAt),
        isNull(timeWeeks.submittedAt),
        joinedBefore(new Date(addDays(startsOn, 1))),
        exists(db.select().from(credentials).where(eq(credentials.userId, assistants.userId))),
        exists(db.select().from(placements).where(hadClient)),
        notExists(db.select().from(timeOff).where(wasAway)),
        notExists(db.select().from(timeEntries).where(logged)),
      ),
    );
  return rows.map((row) => ({ ...row, startsOn }));
}

function remindOfWeek(ctx: Ctx, assistantId: string, startsOn: string) {
  return inTransaction(ctx, async (ctx) => {
    const worker = await lockWorker(ctx, assistantId);
    const week = await openWeek(ctx, assistantId, startsOn);
    if (week.status !== "open" || week.remindedAt) return;
    await ctx.db.update(timeWeeks).set({ remindedAt: ctx.clock.now() }).where(isWeek(week));
    await notifyAndMailWorker(ctx, worker, {
      type: "week_late",
      title: "Please submit your week",
      message: `Your hours for ${formatDays(weekOf(startsOn))} are not submitted yet. They can be paid once they are approved.`,
      link: myWeekPath(startsOn),
    });
  });
}

/** Reminds once for each week, after Monday has ended in the assistant's time zone. */
export async function remindOfLateWeeks(ctx: Ctx): Promise<void> {
  const now = ctx.clock.now();
  const agency = await getAgency(ctx);
  const thisMonday = weekOf(dateIn(now, agency.timeZone)).startsOn;
  const unsubmitted = await ctx.db
    .select({ ...whose, startsOn: timeWeeks.startsOn })
    .from(timeWeeks)
    .innerJoin(assistants, eq(assistants.id, timeWeeks.assistantId))
    .where(and(isUnreminded, ne(timeWeeks.startsOn, thisMonday), hasPendingTime));
  const empty = await findEmptyWeeks(ctx, addDays(thisMonday, -7));

  for (const { assistantId, timeZone, startsOn } of [...unsubmitted, ...empty]) {
    const today = dateIn(now, timeZone ?? agency.timeZone);
    if (isWeekOverdue(startsOn, today)) await remindOfWeek(ctx, assistantId, startsOn);
  }
}

/**
 * A forgotten timer logs nothing automatically. The assistant is asked, once, how long they worked.
 */
export async function askAboutForgottenTimers(ctx: Ctx): Promise<void> {
  const now = ctx.clock.now();
  const isForgotten = and(
    isNull(timers.remindedAt),
    lt(timers.startedAt, addMs(now, -timeLimits.timerMinutes * MINUTE_MS)),
  );
  for (const { assistantId } of await ctx.db.select().from(timers).where(isForgotten)) {
    await inTransaction(ctx, async (ctx) => {
      const worker = await lockWorker(ctx, assistantId);
      const [timer] = await ctx.db
        .update(timers)
        .set({ remindedAt: now })
        .where(and(eq(timers.assistantId, assistantId), isForgotten))
        .returning();
      if (!timer) return;
      await notifyAndMailWorker(ctx, worker, {
        type: "timer_forgotten",
        title: "Your timer is still running",
        message: `You started it on ${formatDateTime(timer.startedAt, worker.zones.assistant)}. Nothing is lost: when you stop it, we ask how long you worked.`,
        link: href("/va/hours"),
      });
    });
  }
}
