import { weeklyHoursOf } from "~/features/agreements/model";
import { startProcess } from "~/features/booking/index.server";
import { lastingOf } from "~/features/placements/model";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { addDays } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { SHORTLIST_DAY } from "../model";
import { searches } from "../tables.server";
import { tellAdmins, tellClient } from "../news.server";
import { lockStanding, record } from "./lock-search.server";
import { draftBrief } from "./open-search.server";

type Replacement = {
  clientId: string;
  /** Null for her lead. */
  assistantId: string | null;
  reason: string | null;
  askedBy: "client" | "owner";
};

/**
 * Opens a search with the same brief on a new clock. Her assistant works on, and is told nothing,
 * until a successor is chosen. Her agreement is not touched, so nothing is charged.
 */
export function askForReplacement(ctx: Ctx, replacement: Replacement): Promise<void> {
  const { clientId, assistantId, reason, askedBy } = replacement;
  return inTransaction(ctx, async (ctx) => {
    const standing = await lockStanding(ctx, clientId);
    if (standing.search) throw new DomainError("CONFLICT", "A search is already under way.");
    const former = lastingOf(standing.team).find(
      (one) => !assistantId || one.assistantId === assistantId.toLowerCase(),
    );
    if (!former) throw new DomainError("CONFLICT", "There is no such assistant to replace.");

    const brief = await draftBrief(ctx, clientId);
    const { startsOn } = await startProcess(ctx, clientId, { isFresh: true });
    await ctx.db.insert(searches).values({
      ...brief,
      hoursPerMonth: monthlyHoursOf(former.hoursPerWeek, brief.hoursPerMonth),
      ...{ clientId, startsOn, askedBy, reason },
      formerAssistantId: former.assistantId,
      openedAt: ctx.clock.now(),
    });

    const asked = askedBy === "client" ? "She asked to replace" : "Began to replace";
    await record(
      ctx,
      clientId,
      `${asked} ${former.assistantName}${reason ? `\nWhy: ${reason}` : ""}`,
    );
    const dueOn = formatCalendarDate(addDays(startsOn, SHORTLIST_DAY));
    await tellAdmins(ctx, clientId, {
      type: "replacement_requested",
      title: `${standing.name} needs a new assistant`,
      message: `In place of ${former.assistantName}. Her shortlist is due on ${dueOn}.`,
    });
    await tellClient(ctx, clientId, {
      subject: "We are finding you a new assistant",
      text: `You will have a shortlist by ${dueOn}. There is no fee, your plan stays as it is, and your handbook and open tasks pass to whoever you choose.`,
      button: "Follow the search",
    });
  });
}

/** The brief's own figure, unless her hours have changed since it was written. */
function monthlyHoursOf(hoursPerWeek: number, inBrief: number): number {
  return weeklyHoursOf(inBrief) === hoursPerWeek ? inBrief : Math.round((hoursPerWeek * 52) / 12);
}
