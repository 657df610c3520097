import { and, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { type OpenStanding, record, type Search, writeSearch } from "../search/lock-search.server";
import { isShortlistedIn, shortlistOf } from "../search/shortlist.server";
import { candidates } from "../tables.server";

/**
 * A candidate whom the owner has placed with the client by hand can no longer be chosen. With no one
 * left, the search needs a new shortlist.
 */
export async function dropPlacedCandidates(ctx: Ctx, standing: OpenStanding): Promise<Search> {
  const { clientId, search, team } = standing;
  const listed = await shortlistOf(ctx, search);
  const placed = listed.filter(({ id }) =>
    team.some(({ assistantId, coversId }) => assistantId === id && !coversId),
  );
  if (placed.length === 0) return search;
  for (const { id, name } of placed) {
    await ctx.db
      .update(candidates)
      .set({ position: null, interviewAskedAt: null })
      .where(and(isShortlistedIn(search), eq(candidates.assistantId, id)));
    await record(ctx, clientId, `${name} joined the team, and left the shortlist`);
  }

  const isEmpty = placed.length === listed.length;
  if (!isEmpty && !placed.some(({ id }) => id === search.chosenAssistantId)) return search;
  const changes = {
    status: isEmpty ? "searching" : "shortlisted",
    holdsUntil: isEmpty ? null : search.holdsUntil,
    chosenAssistantId: null,
    chosenAt: null,
  } as const;
  await writeSearch(ctx, search, changes);
  return { ...search, ...changes };
}
