import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { lastingOf } from "~/features/placements/model";
import type { Ctx } from "~/platform/context.server";
import type { Standing } from "../search/lock-search.server";
import { searches } from "../tables.server";
import { finishSearch } from "./place-chosen.server";

/** The client's latest search placed someone who was called off before a first day that has not passed. */
export const hasLostItsAssistant = (today: string): SQL | undefined =>
  and(
    eq(searches.status, "placed"),
    isNull(searches.placementId),
    sql`${searches.firstDayOn} >= ${today}`,
    sql`not exists (select from ${searches} later
      where later.client_id = ${searches.clientId} and later.opened_at >= ${searches.closedAt}
        and later.id <> ${searches.id})`,
  );

/** Whoever the owner places instead becomes that search's answer, with its deadline and checklist. */
export async function followSwap(ctx: Ctx, { clientId, team, today }: Omit<Standing, "search">) {
  const [search] = await ctx.db
    .select()
    .from(searches)
    .where(and(eq(searches.clientId, clientId), hasLostItsAssistant(today)));
  if (!search) return;
  const instead = lastingOf(team).find(
    ({ assistantId, createdAt }) =>
      assistantId !== search.formerAssistantId && createdAt >= (search.closedAt ?? createdAt),
  );
  if (instead) await finishSearch(ctx, search, instead);
}
