import { and, count, desc, eq, type SQL, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { isOnRoster } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import { isOnTeam, isUpcomingOn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { cappedTotal, toPage } from "~/platform/db/paging.server";
import { atOnce, together } from "~/platform/db/together.server";
import { boardKey } from "../keys.server";
import { BOARD_PAGE_SIZE, type Stage, stages } from "../model";
import { clientSummary, primaryEmail } from "../queries.server";
import type { ClientFilter } from "../schemas";
import { isInStage, nextFollowUpOn } from "../scopes.server";
import { clientEmails, clients } from "../tables.server";
import { listTags } from "../tags/tags.server";
import { matchesByRank } from "./matches.server";
import { clientSelection, newestOfRank, orderingOf } from "./selection.server";

const PAGE_SIZE = 50;
const SOURCES_OFFERED = 100;

const listedOn = (today: string) => ({
  assistantNames: sql<string[]>`array(
    select ${users.name} || case when ${isUpcomingOn(today)}
      then to_char(${placements.startsOn}, '" (from "Mon FMDD")"') else '' end
    from ${placements}
    join ${assistants} on ${assistants.id} = ${placements.assistantId}
    join ${users} on ${users.id} = ${assistants.userId}
    where ${placements.clientId} = ${clients.id} and ${isOnTeam}
    order by ${placements.isLead} desc, ${users.name})`,
  nextFollowUpOn,
});

async function listedColumns(ctx: Ctx) {
  return { ...clientSummary(ctx), ...listedOn(await agencyToday(ctx)) };
}

function totalOf(ctx: Ctx, where: SQL | undefined) {
  return cappedTotal(ctx.db, ctx.db.select({ id: clients.id }).from(clients).where(where));
}

/** The parts of the list, in order. A search for which no order was chosen puts its best matches first. */
async function partsOf(ctx: Ctx, filter: ClientFilter) {
  const { q, sort } = filter;
  const { where } = await clientSelection(ctx, sort ? filter : { ...filter, q: null });
  if (sort || !q) return [{ where, ordering: orderingOf(ctx, sort) }];
  return matchesByRank(ctx.actor, q).map((matches, place, all) => ({
    where: and(where, matches),
    ordering: newestOfRank(all.length - place),
  }));
}

export async function listClients(ctx: Ctx, filter: ClientFilter & { cursor: string | null }) {
  const listed = await listedColumns(ctx);
  const rowsOf = ({ where, ordering }: (typeof parts)[number], count: number) =>
    ctx.db
      .select({ ...listed, cursor: ordering.cursor })
      .from(clients)
      .leftJoin(clientEmails, primaryEmail)
      .where(and(where, ordering.after(filter.cursor)))
      .orderBy(...ordering.orderBy)
      .limit(count);

  const parts = await partsOf(ctx, filter);
  async function readPage() {
    const rows: Awaited<ReturnType<typeof rowsOf>> = [];
    for (const part of parts) {
      if (rows.length <= PAGE_SIZE) rows.push(...(await rowsOf(part, PAGE_SIZE + 1 - rows.length)));
    }
    return toPage(rows, PAGE_SIZE);
  }

  const { where } = await clientSelection(ctx, filter);
  const [total, page] = await atOnce([totalOf(ctx, where), readPage()]);
  return { ...page, ...total };
}

/** `shown` says how many cards to give for each column that has been opened further. */
export async function listBoard(
  ctx: Ctx,
  filter: ClientFilter,
  shown: Partial<Record<Stage, number>>,
) {
  const listed = await listedColumns(ctx);
  const onBoard = await clientSelection(ctx, { ...filter, stage: null, lost: "exclude" });
  const inColumn = (stage: Stage) => and(onBoard.where, isInStage(stage));
  const cardsOf = (stage: Stage) =>
    ctx.db
      .select(listed)
      .from(clients)
      .leftJoin(clientEmails, primaryEmail)
      .where(inColumn(stage))
      .orderBy(desc(boardKey(clients)), desc(clients.id))
      .limit(shown[stage] ?? BOARD_PAGE_SIZE);
  const { q, priority, assistant, source, from, to, tag, quiet } = filter;
  const isNarrowed = [q, priority, assistant, source, from, to, tag, quiet].some(Boolean);
  function forEachStage<Answer>(read: (stage: Stage) => PromiseLike<Answer>) {
    const readAll = () => atOnce(stages.map(read));
    return isNarrowed ? readAll() : together(readAll);
  }

  // The counts take a connection of their own, so the database works on them while the cards are built.
  const [columns, cards] = await atOnce([
    forEachStage(async (stage) => ({ stage, ...(await totalOf(ctx, inColumn(stage))) })),
    forEachStage(cardsOf),
  ]);
  return columns.map((column, place) => ({ ...column, cards: cards[place] ?? [] }));
}

/** What the list can be narrowed by: the commonest sources, the tags and the assistants. */
export async function listFilterChoices(ctx: Ctx) {
  const [sources, tags, roster] = await atOnce([
    ctx.db
      .select({ source: clients.source })
      .from(clients)
      .groupBy(clients.source)
      .orderBy(desc(count()), clients.source)
      .limit(SOURCES_OFFERED),
    listTags(ctx),
    ctx.db
      .select({ id: assistants.id, name: users.name })
      .from(assistants)
      .innerJoin(users, eq(users.id, assistants.userId))
      .where(isOnRoster)
      .orderBy(users.name),
  ]);
  return { sources: sources.map((row) => row.source), tags, assistants: roster };
}
