// The deadlines that the site commits to.
import { and, eq, gte, inArray, isNull, ne, sql } from "drizzle-orm";
import { href } from "react-router";
import { agreements } from "~/features/agreements/tables.server";
import { PROCESS_DAYS } from "~/features/booking/outcomes/model";
import { processes } from "~/features/booking/tables.server";
import { clientPath } from "~/features/clients/model";
import { clients, enquiries, stageChanges } from "~/features/clients/tables.server";
import {
  offerPath,
  openSearchStatuses,
  searchPath,
  SHORTLIST_DAY,
} from "~/features/matching/model";
import { searches } from "~/features/matching/tables.server";
import { placements } from "~/features/placements/tables.server";
import { addDays, daysBetween } from "~/platform/time/dates";
import type { Moment } from "../moment.server";
import { type QueueRow, ROWS_PER_KIND } from "./model";
import { about, daysAgo, type Founder, founder, type Source } from "./rows.server";

/** A founder for whom no search was begun in this long did not go ahead. */
const LAPSE_DAYS = 60;

const replies: Source = async (ctx, moment) => {
  const { id, kind, receivedAt, replyDueAt } = enquiries;
  const rows = await ctx.db
    .select({ client: founder, id, kind, receivedAt, replyDueAt })
    .from(enquiries)
    .innerJoin(clients, eq(clients.id, enquiries.clientId))
    .where(isNull(enquiries.repliedAt))
    .orderBy(replyDueAt)
    .limit(ROWS_PER_KIND);
  return rows.map(({ client, id, kind, receivedAt, replyDueAt }) => ({
    key: `reply:${id}`,
    ...about(
      client,
      (name) => `Reply to ${name}`,
      `${kind === "message" ? "wrote" : "sent her form"} ${daysAgo(receivedAt, moment)}`,
    ),
    dueAt: replyDueAt,
    promise: { name: "Reply", startedAt: receivedAt },
    action: {
      label: "Read it",
      to: kind === "message" ? href("/admin/messages") : clientPath(client.id),
    },
    tick: { enquiryId: id },
  }));
};

const steps = {
  shortlist: {
    name: "Shortlist",
    day: SHORTLIST_DAY,
    title: (name: string) => `Send ${name} her shortlist`,
  },
  start: { name: "Start", day: PROCESS_DAYS, title: (name: string) => `Get ${name} started` },
  replacement: {
    name: "Replacement",
    day: PROCESS_DAYS,
    title: (name: string) => `Find ${name} a replacement`,
  },
};

type Running = { id: string; client: Founder; startsOn: string };

/** A promise for a day is kept until that day ends in the agency's zone. */
function stepRow(step: keyof typeof steps, running: Running, state: string, moment: Moment) {
  const { name, day, title } = steps[step];
  const { id, client, startsOn } = running;
  return {
    key: `${step}:${id}`,
    ...about(client, title, `day ${daysBetween(startsOn, moment.today)}`, state),
    dueAt: moment.endOf(addDays(startsOn, day)),
    promise: { name, startedAt: moment.startOf(startsOn) },
  };
}

/** For processes joined to their clients: she is still owed a search that was never begun. */
export const awaitsSearch = and(
  isNull(clients.archivedAt),
  ne(clients.stage, "active"),
  sql`not exists (select from ${searches} where ${searches.clientId} = ${clients.id}
          and (${searches.startsOn} >= ${processes.startsOn} or ${searches.closedAt} is null))`,
  sql`not exists (select from ${placements} where ${placements.clientId} = ${clients.id}
          and coalesce(${placements.endsOn} >= ${processes.startsOn}, true))`,
  // Moving her out of the process is how the owner says that she is not going ahead.
  sql`not (${inArray(clients.stage, ["lead", "paused", "churned"])} and exists (
          select from ${stageChanges} where ${stageChanges.clientId} = ${clients.id}
            and ${stageChanges.fromStage} is not null
            and ${stageChanges.changedAt} >= ${processes.startsOn} - 1))`,
);

const unbegunSearches: Source = async (ctx, moment) => {
  const rows = await ctx.db
    .select({ id: processes.id, client: founder, startsOn: processes.startsOn })
    .from(processes)
    .innerJoin(clients, eq(clients.id, processes.clientId))
    .where(and(gte(processes.startsOn, addDays(moment.today, -LAPSE_DAYS)), awaitsSearch))
    .orderBy(processes.startsOn)
    .limit(ROWS_PER_KIND);
  return rows.map((row) => ({
    ...stepRow("shortlist", row, "no search yet", moment),
    action: { label: "Start search", to: searchPath(row.client.id) },
  }));
};

const openSearches: Source = async (ctx, moment) => {
  const rows = await ctx.db
    .select({ search: searches, client: founder, offerId: agreements.id })
    .from(searches)
    .innerJoin(clients, eq(clients.id, searches.clientId))
    .leftJoin(
      agreements,
      and(eq(agreements.clientId, clients.id), eq(agreements.status, "offered")),
    )
    .where(inArray(searches.status, openSearchStatuses))
    .orderBy(searches.startsOn)
    .limit(ROWS_PER_KIND);

  return rows.map(({ search, client, offerId }): QueueRow => {
    const { id, startsOn, status, formerAssistantId, shortlistedAt } = search;
    const ownStep = status === "searching" && !shortlistedAt ? "shortlist" : "start";
    const row = (state: string, label: string, to: string) => ({
      ...stepRow(
        formerAssistantId ? "replacement" : ownStep,
        { id, client, startsOn },
        state,
        moment,
      ),
      action: { label, to },
    });
    const [her, herSearch] = [clientPath(client.id), searchPath(client.id)];

    if (status === "shortlisted") return row("she has not chosen", "See shortlist", herSearch);
    if (status === "searching") {
      return row(shortlistedAt ? "needs a new shortlist" : "searching", "See matches", herSearch);
    }
    return offerId
      ? row("offer not yet accepted", "See offer", her)
      : row("she has chosen", "Write offer", offerPath(client.id));
  });
};

export const promiseSources = [replies, unbegunSearches, openSearches];
