import { and, eq, not, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import {
  agreementEndsIn,
  isWithdrawnAgreement,
  nextTermsStartOn,
  termRunsOutIn,
} from "~/features/agreements/scopes.server";
import { agreements, agreementTerms } from "~/features/agreements/tables.server";
import { assistantPath } from "~/features/assistants/model";
import { isAwayDuring } from "~/features/assistants/scopes.server";
import { assistants, timeOff } from "~/features/assistants/tables.server";
import { clientPath } from "~/features/clients/model";
import { followUpIsDueIn } from "~/features/clients/scopes.server";
import { clients, followUps } from "~/features/clients/tables.server";
import { joinsTeamIn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { fullName } from "~/platform/text-rules";
import type { DateRange } from "~/platform/time/dates";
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

async function followUpsDue(ctx: Ctx, days: DateRange, ownerId?: string | null) {
  const rows = await ctx.db
    .select({ ...clientName, clientId: clients.id, title: followUps.title, on: followUps.dueOn })
    .from(followUps)
    .innerJoin(clients, eq(clients.id, followUps.clientId))
    .where(and(followUpIsDueIn(days), ownerId ? eq(followUps.ownerId, ownerId) : undefined))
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

async function placementsStarting(ctx: Ctx, days: DateRange) {
  const rows = await ctx.db
    .select({ ...clientName, clientId: clients.id, assistant: users.name, on: placements.startsOn })
    .from(placements)
    .innerJoin(clients, eq(clients.id, placements.clientId))
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(joinsTeamIn(days))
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

async function termsEnding(ctx: Ctx, days: DateRange) {
  const rows = await ctx.db
    .select({
      ...clientName,
      clientId: clients.id,
      on: agreementTerms.termEndsOn,
      nextStartsOn: nextTermsStartOn,
    })
    .from(agreementTerms)
    .innerJoin(agreements, eq(agreements.id, agreementTerms.agreementId))
    .innerJoin(clients, eq(clients.id, agreements.clientId))
    .where(termRunsOutIn(days))
    .orderBy(agreementTerms.termEndsOn, agreements.id)
    .limit(DAY_ENTRIES_MAX);
  return rows.map((row) =>
    agreementEntry(row, `${row.nextStartsOn ? "Renewed" : "Renewal due"}: ${fullName(row)}`),
  );
}

async function servicesEnding(ctx: Ctx, days: DateRange) {
  const rows = await ctx.db
    .select({ ...clientName, clientId: clients.id, on: sql<string>`${agreements.endsOn}::text` })
    .from(agreements)
    .innerJoin(clients, eq(clients.id, agreements.clientId))
    .where(and(not(isWithdrawnAgreement), agreementEndsIn(days)))
    .orderBy(agreements.endsOn, agreements.id)
    .limit(DAY_ENTRIES_MAX);
  return rows.map((row) => agreementEntry(row, `Last day: ${fullName(row)}`));
}

async function approvedTimeOff(ctx: Ctx, days: DateRange) {
  const { assistantId } = timeOff;
  const rows = await ctx.db
    .select({ assistantId, startsOn: timeOff.startsOn, endsOn: timeOff.endsOn, name: users.name })
    .from(timeOff)
    .innerJoin(assistants, eq(assistants.id, assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(isAwayDuring(days))
    .orderBy(timeOff.startsOn, timeOff.id)
    .limit(DAY_ENTRIES_MAX);
  return rows.map(({ assistantId, name, ...dates }): DayEntry => ({
    kind: "time_off",
    title: `${name} is off`,
    ...dates,
    link: assistantPath(assistantId),
  }));
}

/** With a host: that host's calls, hours and follow-ups, beside what concerns the whole agency. */
export async function getCalendar(ctx: Ctx, window: Span, hostId: string | null) {
  const hosts = (await activeHosts(ctx)).filter((host) => !hostId || host.id === hostId);
  const busy = await busyTimesIn(ctx, window);
  // A day on either side holds the viewer's own dates, in any zone.
  const days = {
    startsOn: dateIn(addMs(window.start, -DAY_MS), "UTC"),
    endsOn: dateIn(addMs(window.end, DAY_MS), "UTC"),
  };
  const dayEntries = [
    await followUpsDue(ctx, days, hostId && hosts[0]?.userId),
    await placementsStarting(ctx, days),
    await termsEnding(ctx, days),
    await servicesEnding(ctx, days),
    await approvedTimeOff(ctx, days),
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
