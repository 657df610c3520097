import { and, eq, lt } from "drizzle-orm";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { daysBetween } from "~/platform/time/dates";
import { dateIn, formatInstant } from "~/platform/time/format";
import { REMINDER_DAYS, stateOf } from "../model";
import { isWaitingPaper } from "../scopes.server";
import { papers } from "../tables.server";
import { askToSign } from "./emails.server";
import { lockPaper } from "./find-paper.server";

const REMINDER_HOUR = 9;

/** Reminders that were missed are not all sent at once. */
export async function remindSigners(ctx: Ctx): Promise<void> {
  const { timeZone } = await getAgency(ctx);
  const now = ctx.clock.now();
  const hour = Number(formatInstant(now, timeZone, { hour: "numeric", hourCycle: "h23" }));
  if (hour < REMINDER_HOUR) return;

  const chased = await ctx.db
    .select({ id: papers.id, sentAt: papers.sentAt, remindersSent: papers.remindersSent })
    .from(papers)
    .where(and(isWaitingPaper, lt(papers.remindersSent, REMINDER_DAYS.length)));
  for (const { id, sentAt, remindersSent } of chased) {
    const waited = daysBetween(dateIn(sentAt, timeZone), dateIn(now, timeZone));
    const due = REMINDER_DAYS.filter((days) => days <= waited).length;
    if (due <= remindersSent) continue;
    await inTransaction(ctx, async (ctx) => {
      const { paper, person } = await lockPaper(ctx, id);
      if (stateOf(paper) !== "waiting" || due <= paper.remindersSent) return;
      if (!person.isPresent || !person.canSignIn) return;
      await ctx.db.update(papers).set({ remindersSent: due }).where(eq(papers.id, id));
      await askToSign(ctx, paper, person, "reminder");
    });
  }
}
