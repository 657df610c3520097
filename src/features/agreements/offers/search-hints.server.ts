import { and, desc, eq } from "drizzle-orm";
import { isOpenSearch } from "~/features/matching/scopes.server";
import { searches } from "~/features/matching/tables.server";
import type { Ctx } from "~/platform/context.server";
import { addDays } from "~/platform/time/dates";

const PROMISED_START_DAY = 10;

/** What the client's open search already says, so that the owner need not type it again. */
export async function getSearchHints(ctx: Ctx, clientId: string) {
  const [search] = await ctx.db
    .select({
      hoursPerMonth: searches.hoursPerMonth,
      dayZero: searches.startsOn,
      formerId: searches.formerAssistantId,
    })
    .from(searches)
    .where(and(eq(searches.clientId, clientId), isOpenSearch))
    .orderBy(desc(searches.openedAt));
  if (!search) return null;
  const { hoursPerMonth, dayZero, formerId } = search;
  const startsOn = addDays(dayZero, PROMISED_START_DAY);
  return { hoursPerMonth, startsOn, isReplacement: formerId !== null };
}
