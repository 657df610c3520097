import { randomUUID } from "node:crypto";
import { asc, eq } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { loadAcceptedAgreements } from "~/features/agreements/index.server";
import { pauseOn } from "~/features/agreements/schedule";
import { assistants } from "~/features/assistants/tables.server";
import { clients } from "~/features/clients/tables.server";
import { sendUsageAlerts } from "~/features/hours/balances/usage-alerts.server";
import { formatMinutes } from "~/features/hours/duration";
import { adjustEntry } from "~/features/hours/entries/adjust-entry.server";
import { rowsFor } from "~/features/hours/entries/rows.server";
import { loadBalances } from "~/features/hours/index.server";
import { weekOf } from "~/features/hours/model";
import { timeEntries, timeWeeks } from "~/features/hours/tables.server";
import { returnWeek } from "~/features/hours/weeks/change-week.server";
import { wasPlaced } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { insertMany } from "~/platform/db/bulk.server";
import { addDays, addMonths, daysBetween } from "~/platform/time/dates";
import { addMs, HOUR_MS, MINUTE_MS } from "~/platform/time/durations";
import { sampleAppetites, sampleNotes } from "./hours-notes";
import { asOf, cycle } from "./time-travel.server";

const MONTHS_BACK = 12;
/** Entries of these last days have times of day. Older ones, which are quicker to make, do not. */
const TIMED_DAYS = 21;
const unevenness = [1, 0.8, 1.25, 0.9, 1.1, 1.2, 0.75];

type Row = typeof timeEntries.$inferInsert;

/** An hour of that date in UTC. The sample's working day starts at 9 or 10 in New York. */
const at = (date: string, hour: number) => addMs(new Date(date), hour * HOUR_MS);

/** What each assistant does on a weekday: client work, or training for one who has just joined. */
async function listDuties(ctx: StaffCtx) {
  const team = await ctx.db
    .select({ assistant: assistants, name: users.name })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .orderBy(asc(users.name));
  const placed = await ctx.db
    .select({ placement: placements, business: clients.businessName })
    .from(placements)
    .innerJoin(clients, eq(clients.id, placements.clientId))
    .where(wasPlaced)
    .orderBy(asc(clients.businessName));

  return team.map(({ assistant: { id, status, timeZone, createdAt }, name }) => {
    const forClients = placed
      .filter(({ placement }) => placement.assistantId === id)
      .map(({ placement, business }) => ({
        ...placement,
        minutesADay: placement.hoursPerWeek * 12 * (sampleAppetites[business ?? ""] ?? 0.9),
      }));
    const startsOn = createdAt.toISOString().slice(0, 10);
    const training = { clientId: null, startsOn, endsOn: null, minutesADay: 75 };
    return { id, name, timeZone, duties: status === "training" ? [training] : forClients };
  });
}

async function makeRows(ctx: StaffCtx, today: string): Promise<Row[]> {
  const agreements = await loadAcceptedAgreements(ctx);
  const isPaused = (clientId: string | null, day: string) =>
    agreements.some((agreement) => agreement.clientId === clientId && pauseOn(agreement, day));
  const first = addMonths(today, -MONTHS_BACK, 1);
  const weekdays = Array.from({ length: daysBetween(first, today) }, (_, days) =>
    addDays(first, days),
  ).filter((day) => daysBetween(weekOf(day).startsOn, day) < 5);

  const rows: Row[] = [];
  for (const { id: assistantId, timeZone, duties } of await listDuties(ctx)) {
    const zones = { agency: "America/New_York", assistant: timeZone ?? "UTC" };
    for (const [place, day] of weekdays.entries()) {
      let endsAt = at(day, zones.assistant.startsWith("America") ? 14 : 7);
      for (const [turn, { clientId, startsOn, endsOn, minutesADay }] of duties.entries()) {
        if (day < startsOn || day > (endsOn ?? day) || isPaused(clientId, day)) continue;
        const minutes = Math.round((minutesADay * cycle(unevenness, place + turn * 3)) / 5) * 5;
        const startsAt = addMs(endsAt, turn * 10 * MINUTE_MS);
        endsAt = addMs(startsAt, minutes * MINUTE_MS);
        const isTimed = daysBetween(day, today) <= TIMED_DAYS;
        const shared = {
          assistantId,
          clientId,
          isTraining: clientId === null,
          note: clientId ? cycle(sampleNotes, place * 3 + turn) : "Course modules",
          kind: "logged" as const,
          createdAt: endsAt,
        };
        for (const row of rowsFor(
          isTimed ? { startsAt, endsAt } : { workedOn: day, minutes },
          zones,
        )) {
          rows.push({ ...row, ...shared });
        }
      }
    }
  }
  return rows;
}

/** Weeks are approved on the Tuesday after. The last one waits, and the present one is open. */
function weekState(ctx: StaffCtx, startsOn: string, today: string) {
  const weeksAgo = daysBetween(startsOn, weekOf(today).startsOn) / 7;
  const isApproved = weeksAgo > 1;
  const submitted = isApproved ? "approved" : "submitted";
  return {
    startsOn,
    status: weeksAgo > 0 ? submitted : "open",
    submittedAt: weeksAgo > 0 ? at(addDays(startsOn, 4), 23) : null,
    decidedAt: isApproved ? at(addDays(startsOn, 8), 15) : null,
    decidedById: isApproved ? ctx.actor.userId : null,
  } as const;
}

/** A launch takes the client with the fewest hours left three hours beyond them. */
async function addOverage(ctx: StaffCtx, pending: Row[], today: string) {
  const agreements = await loadAcceptedAgreements(ctx);
  const balances = await loadBalances(ctx, agreements, today);
  const [busiest] = agreements
    .flatMap(({ id, clientId }) => {
      const period = balances.get(id)?.at(-1);
      const rows = pending.filter(
        (row) => row.clientId === clientId && row.agencyOn >= (period?.startsOn ?? today),
      );
      return period && rows.length >= 5 ? { rows, leftMinutes: period.logged.leftMinutes } : [];
    })
    .sort((a, b) => a.leftMinutes - b.leftMinutes);
  if (!busiest) return;

  const duration = Math.ceil((busiest.leftMinutes + 180) / busiest.rows.length / 15) * 15;
  const extra = busiest.rows.map((row) => {
    const id = randomUUID();
    const untimed = { startsAt: null, endsAt: null, minutes: duration };
    return { ...row, ...untimed, id, wholeId: id, note: "Extra help for the launch" };
  });
  await insertMany(ctx.db, timeEntries, extra);
}

/** Thousands of entries would take too long one by one, so they are written in bulk. */
export async function addSampleHours(ctx: StaffCtx): Promise<void> {
  const today = await agencyToday(ctx);
  const weeks = new Map<string, typeof timeWeeks.$inferInsert>();
  const rows = (await makeRows(ctx, today)).map((row) => {
    const week = weekState(ctx, weekOf(row.workedOn).startsOn, today);
    weeks.set(row.assistantId + week.startsOn, { ...week, assistantId: row.assistantId });
    return { ...row, approvedAt: week.decidedAt };
  });
  await insertMany(ctx.db, timeEntries, rows);
  await insertMany(ctx.db, timeWeeks, [...weeks.values()]);

  const entry = rows.findLast(({ approvedAt, clientId }) => approvedAt && clientId);
  if (entry?.id && entry.approvedAt) {
    await adjustEntry(asOf(ctx, addMs(entry.approvedAt, HOUR_MS)), entry.assistantId, entry.id, {
      changes: {
        duration: formatMinutes(entry.minutes - 20),
        reason: "The timer ran through a break",
      },
      was: { duration: formatMinutes(entry.minutes) },
    });
  }
  const pending = rows.filter(({ approvedAt }) => !approvedAt);
  await addOverage(ctx, pending, today);
  const lastMonday = addDays(weekOf(today).startsOn, -7);
  const trainee = pending.find(
    ({ isTraining, workedOn }) => isTraining && workedOn === addDays(lastMonday, 4),
  );
  if (trainee) {
    const comment = "Please say in each note which module you worked on.";
    await returnWeek(ctx, { assistantId: trainee.assistantId, startsOn: lastMonday, comment });
  }
  await sendUsageAlerts(ctx);
}
