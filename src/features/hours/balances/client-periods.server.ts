import { eq } from "drizzle-orm";
import { loadAcceptedAgreements, loadAgreements } from "~/features/agreements/index.server";
import { agreements } from "~/features/agreements/tables.server";
import { agencyToday } from "~/features/assistants/index.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { clientColumns } from "../entries/work.server";
import { listPeriodEntries, loadBalances } from "./load-balances.server";
import { loadRecentBalances } from "./recent-balances.server";
import type { Balance } from "./settle";

const PAGE_SIZE = 50;

function summaryOf(agreementId: string, period: Balance, today: string) {
  return {
    agreementId,
    startsOn: period.startsOn,
    endsOn: period.endsOn,
    isCurrent: today <= period.endsOn,
    planName: period.terms.planName,
    includedMinutes: period.includedMinutes,
    pendingMinutes: period.pendingMinutes,
    rolloverCapHours: period.terms.rolloverCapHours,
    overageCentsPerHour: period.terms.overageCentsPerHour,
    ...period.logged,
  };
}

/** Every period of every agreement that she has had, newest first. */
export async function listClientPeriods(ctx: Ctx, clientId: string) {
  const today = await agencyToday(ctx);
  const balances = await loadBalances(ctx, await loadAcceptedAgreements(ctx, clientId), today);
  return [...balances]
    .flatMap(([id, periods]) => periods.map((period) => summaryOf(id, period, today)))
    .reverse();
}

/** Each client's present period. Those who have used the largest share come first. */
export async function listCurrentPeriods(ctx: Ctx, offset: number) {
  const today = await agencyToday(ctx);
  const isLive = eq(agreements.status, "accepted");
  const balances = await loadRecentBalances(ctx, await loadAgreements(ctx, isLive), {
    startsOn: today,
    endsOn: today,
  });
  const theirs = await ctx.db
    .select({ id: agreements.id, client: clientColumns })
    .from(agreements)
    .innerJoin(clients, eq(clients.id, agreements.clientId))
    .where(isLive)
    .orderBy(clients.firstName, clients.id);

  const periods = theirs.flatMap(({ id, client }) => {
    const period = balances.get(id)?.[0];
    if (!period) return [];
    return { ...summaryOf(id, period, today), clientId: client.id, clientName: clientName(client) };
  });
  const share = (one: (typeof periods)[number]) => one.usedMinutes / (one.availableMinutes || 1);
  const end = offset + PAGE_SIZE;
  return {
    items: periods.sort((a, b) => share(b) - share(a)).slice(offset, end),
    nextCursor: end < periods.length ? end : null,
  };
}

export async function listClientEntries(
  ctx: Ctx,
  clientId: string,
  period: { agreementId: string; startsOn: string },
) {
  const hers = await loadAcceptedAgreements(ctx, clientId);
  const agreement = hers.find(({ id }) => id === period.agreementId);
  return agreement ? listPeriodEntries(ctx, agreement, period.startsOn) : [];
}
