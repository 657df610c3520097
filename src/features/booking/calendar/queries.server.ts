import { and, between, eq, gte, isNull, lte, ne, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { agreements, agreementTerms } from "~/features/agreements/tables.server";
import { assistantPath } from "~/features/assistants/model";
import { assistants, timeOff } from "~/features/assistants/tables.server";
import { clientPath } from "~/features/clients/model";
import { clients, followUps } from "~/features/clients/tables.server";
import { placements } from "~/features/placements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { fullName } from "~/platform/text-rules";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";
import { openHours, type Span } from "../availability/free-slots";
import { activeHosts } from "../availability/hosts.server";
import { busyTimesIn } from "../availability/offered-slots.server";
import { listCalls } from "../calls/queries.server";

const DAY_ENTRIES_MAX = 500;

/** Something that has dates rather than times, and so falls on the same days in every zone. */
type DayEntry = {
  kind: "follow_up" | "placement" | "renewal" | "time_off";
  title: string;
  startsOn: string;
  endsOn: string;
  link: string;
};

const clientName = { firstName: clients.firstName, lastName: clients.lastName };

async function followUpsDue(ctx: Ctx, from: string, to: string, ownerId?: string | null) {
  const rows = await ctx.db
    .select({ ...clientName, clientId: clients.id, title: followUps.title, on: followUps.dueOn })
    .from(followUps)
    .innerJoin(clients, eq(clients.id, followUps.clientId))
    .where(
      and(
        isNull(followUps.doneAt),
        isNull(clients.archivedAt),
        between(followUps.dueOn, from, to),
        ownerId ? eq(followUps.ownerId, ownerId) : undefined,
      ),
    )
    .orderBy(followUps.dueOn, followUps.id)
    .limit(DAY_ENTRIES_MAX);
  return rows.map((row): DayEntry => ({
    kind: "follow_up",
    title: `Follow up with ${fullName(row)}: ${row.title}`,
    startsOn: row.on,
    endsOn: row.on,
    link: clientPath(row.clientId),
  }));
}

async function placementsStarting(ctx: Ctx, from: string, to: string) {
  const rows = await ctx.db
    .select({ ...clientName, clientId: clients.id, assistant: users.name, on: placements.startsOn })
    .from(placements)
    .innerJoin(clients, eq(clients.id, placements.clientId))
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(
      and(
        ne(placements.status, "held"),
        isNull(placements.coversId),
        between(placements.startsOn, from, to),
      ),
    )
    .orderBy(placements.startsOn, placements.id)
    .limit(DAY_ENTRIES_MAX);
  return rows.map((row): DayEntry => ({
    kind: "placement",
    title: `${row.assistant} starts with ${fullName(row)}`,
    startsOn: row.on,
    endsOn: row.on,
    link: clientPath(row.clientId),
  }));
}

const agreementEntry = (row: { clientId: string; on: string }, title: string): DayEntry => ({
  kind: "renewal",
  title,
  startsOn: row.on,
  endsOn: row.on,
  link: `${clientPath(row.clientId)}#agreement`,
});

/** The last day of each term, unless service ends by then or a new plan has cut the term short. */
async function termsEnding(ctx: Ctx, from: string, to: string) {
  const { agreementId, startsOn, termEndsOn } = agreementTerms;
  const nextStartsOn = sql<string | null>`(
    select min(next.starts_on)::text from ${agreementTerms} next
    where next.agreement_id = ${agreementId} and next.starts_on > ${startsOn})`;
  const rows = await ctx.db
    .select({ ...clientName, clientId: clients.id, on: termEndsOn, nextStartsOn })
    .from(agreementTerms)
    .innerJoin(agreements, eq(agreements.id, agreementId))
    .innerJoin(clients, eq(clients.id, agreements.clientId))
    .where(
      and(
        eq(agreements.status, "accepted"),
        between(termEndsOn, from, to),
        sql`coalesce(least(${agreements.endsOn}, ${nextStartsOn}::date) > ${termEndsOn}, true)`,
      ),
    )
    .orderBy(termEndsOn, agreementId)
    .limit(DAY_ENTRIES_MAX);
  return rows.map((row) =>
    agreementEntry(row, `${row.nextStartsOn ? "Renewed" : "Renewal due"}: ${fullName(row)}`),
  );
}

async function servicesEnding(ctx: Ctx, from: string, to: string) {
  const rows = await ctx.db
    .select({ ...clientName, clientId: clients.id, on: sql<string>`${agreements.endsOn}::text` })
    .from(agreements)
    .innerJoin(clients, eq(clients.id, agreements.clientId))
    .where(and(ne(agreements.status, "withdrawn"), between(agreements.endsOn, from, to)))
    .orderBy(agreements.endsOn, agreements.id)
    .limit(DAY_ENTRIES_MAX);
  return rows.map((row) => agreementEntry(row, `Last day: ${fullName(row)}`));
}

async function approvedTimeOff(ctx: Ctx, from: string, to: string) {
  const { assistantId, startsOn, endsOn } = timeOff;
  const rows = await ctx.db
    .select({ assistantId, startsOn, endsOn, name: users.name })
    .from(timeOff)
    .innerJoin(assistants, eq(assistants.id, assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(eq(timeOff.status, "approved"), lte(startsOn, to), gte(endsOn, from)))
    .orderBy(startsOn, timeOff.id)
    .limit(DAY_ENTRIES_MAX);
  return rows.map(({ assistantId, name, ...dates }): DayEntry => ({
    kind: "time_off",
    title: `${name} is off`,
    ...dates,
    link: assistantPath(assistantId),
  }));
}

/** With a host: her calls, hours and follow-ups, beside what concerns the whole agency. */
export async function getCalendar(ctx: Ctx, window: Span, hostId: string | null) {
  const hosts = (await activeHosts(ctx)).filter((host) => !hostId || host.id === hostId);
  const busy = await busyTimesIn(ctx, window);
  // A day either side holds the viewer's own dates, whatever her zone.
  const from = dateIn(addMs(window.start, -DAY_MS), "UTC");
  const to = dateIn(addMs(window.end, DAY_MS), "UTC");
  const dayEntries = [
    await followUpsDue(ctx, from, to, hostId && hosts[0]?.userId),
    await placementsStarting(ctx, from, to),
    await termsEnding(ctx, from, to),
    await servicesEnding(ctx, from, to),
    await approvedTimeOff(ctx, from, to),
  ];

  return {
    calls: (await listCalls(ctx, window, hostId)).filter(({ status }) => status !== "cancelled"),
    hours: hosts.flatMap((host) => openHours(host, window)),
    busy: hosts.flatMap(({ id, name }) =>
      busy.filter((span) => span.hostId === id).map((span) => ({ ...span, hostName: name })),
    ),
    dayEntries: dayEntries.flat(),
    isCutShort: dayEntries.some((entries) => entries.length === DAY_ENTRIES_MAX),
  };
}
