import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { dayOfMonth, laterOf } from "~/platform/time/dates";
import type { Agreement } from "../load-agreements.server";
import { earliestStartOf } from "../model";
import { termEndOf, termMonthsOf } from "../schedule";
import { agreements, agreementTerms } from "../tables.server";

type Start = Pick<Agreement, "startsOn" | "isWaiting">;

/** Where a plan that waits for an assistant starts, given that assistant's first day. */
export function startFor(agreement: Agreement, firstDay: string | null): Start {
  const earliest = earliestStartOf(agreement);
  return firstDay && firstDay <= (agreement.endsOn ?? firstDay)
    ? { startsOn: laterOf(earliest, firstDay), isWaiting: false }
    : { startsOn: earliest, isWaiting: true };
}

/** Moves the start of a plan that has only its first terms. The term and the billing day go with it. */
export async function writeStart(ctx: Ctx, { id, terms }: Agreement, start: Start): Promise<void> {
  const { startsOn } = start;
  await ctx.db
    .update(agreements)
    .set({ ...start, billingDay: dayOfMonth(startsOn) })
    .where(eq(agreements.id, id));
  await ctx.db
    .update(agreementTerms)
    .set({ startsOn, termEndsOn: termEndOf(startsOn, termMonthsOf(terms[0])) })
    .where(eq(agreementTerms.agreementId, id));
}
