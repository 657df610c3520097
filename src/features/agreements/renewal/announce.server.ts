import { eq, isNull } from "drizzle-orm";
import { clientName } from "~/features/clients/model";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { formatCalendarDate } from "~/platform/time/format";
import { lockCurrentAgreement } from "../current-agreement.server";
import { type Agreement, loadAgreements } from "../load-agreements.server";
import { describePlan, isRunning } from "../model";
import { tellAdmins, tellClient } from "../news.server";
import { termsOn } from "../schedule";
import { isRunningAgreement } from "../scopes.server";
import { awaitsAnswer, renewalOn } from "../standing";
import { agreements, renewalWindows } from "../tables.server";

/** Her renewal, if it is waiting for an answer. A term that ran out in the old books is no news. */
function waitingRenewal(agreement: Agreement, today: string) {
  const renewal = renewalOn(agreement, today);
  const isNews = renewal.termEndsOn >= (agreement.movedInOn ?? "");
  return isRunning(agreement) && awaitsAnswer(renewal) && isNews ? renewal : null;
}

/** True for the first to ask: once when the window opens, and once when the term runs out. */
async function claimNews(ctx: Ctx, agreementId: string, termEndsOn: string, hasLapsed: boolean) {
  const now = ctx.clock.now();
  const insert = ctx.db
    .insert(renewalWindows)
    .values({ agreementId, termEndsOn, openedAt: now, lapsedAt: hasLapsed ? now : null });
  const claim = hasLapsed
    ? insert.onConflictDoUpdate({
        target: [renewalWindows.agreementId, renewalWindows.termEndsOn],
        set: { lapsedAt: now },
        setWhere: isNull(renewalWindows.lapsedAt),
      })
    : insert.onConflictDoNothing();
  return (await claim.returning()).length > 0;
}

export function announceRenewal(ctx: Ctx, clientId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { client, current, today } = await lockCurrentAgreement(ctx, clientId);
    const renewal = current && waitingRenewal(current, today);
    if (!current || !renewal) return;
    const hasLapsed = renewal.state === "month_to_month";
    if (!(await claimNews(ctx, current.id, renewal.termEndsOn, hasLapsed))) return;

    const name = clientName(client);
    const lastDay = formatCalendarDate(renewal.termEndsOn);
    const plan = describePlan(termsOn(current, today));
    await tellAdmins(
      ctx,
      clientId,
      hasLapsed
        ? {
            type: "renewal_unanswered",
            title: `${name} has not renewed`,
            message: `Her term ended on ${lastDay}. Service continues month by month.`,
          }
        : { type: "renewal_open", title: `${name}’s term ends on ${lastDay}`, message: plan },
    );
    // Moving in mails no one, so a window that was already open is the owner's to raise.
    if (renewal.opensOn <= (current.movedInOn ?? "")) return;
    await tellClient(ctx, client.id, {
      subject: hasLapsed ? "Your plan continues month by month" : `Your term ends on ${lastDay}`,
      lines: [
        `You are on ${plan}. You can renew it, move to more or fewer hours, or end it.`,
        "Until you choose, service continues month by month at the same price.",
      ],
      button: "See your choices",
    });
  });
}

export async function announceRenewals(ctx: Ctx): Promise<void> {
  const today = await agencyToday(ctx);

  const windows = await ctx.db
    .select({ id: agreements.id, on: renewalWindows.termEndsOn, lapsedAt: renewalWindows.lapsedAt })
    .from(renewalWindows)
    .innerJoin(agreements, eq(agreements.id, renewalWindows.agreementId))
    .where(isRunningAgreement);
  const told = new Set(
    windows.map(({ id, on, lapsedAt }) => `${id} ${on} ${lapsedAt ? "month_to_month" : "open"}`),
  );

  for (const agreement of await loadAgreements(ctx, isRunningAgreement)) {
    const renewal = waitingRenewal(agreement, today);
    if (renewal && !told.has(`${agreement.id} ${renewal.termEndsOn} ${renewal.state}`)) {
      await announceRenewal(ctx, agreement.clientId);
    }
  }
}
