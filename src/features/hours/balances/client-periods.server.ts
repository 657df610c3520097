import { loadAcceptedAgreements, loadAgreements } from "~/features/agreements/index.server";
import { agreements } from "~/features/agreements/tables.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { readPageAt } from "~/platform/db/paging.server";
import { atOnce } from "~/platform/db/together.server";
import { clientColumns } from "../entries/work.server";
import { listPeriodEntries, loadBalances } from "./load-balances.server";
import { selectByShareUsed } from "./plan-use.server";
import { loadRecentBalances } from "./recent-balances.server";
import type { Balance } from "./settle";
import { loadWaivers, type Waivers } from "./waivers.server";

const PAGE_SIZE = 50;

function summaryOf(agreementId: string, period: Balance, today: string, waivers: Waivers) {
  const waiver = waivers(agreementId, period.startsOn);
  const { overageCents } = period.logged;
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
    overageCents: Math.min(overageCents, waiver?.billedCents ?? overageCents),
    isWaived: waiver !== undefined && waiver.billedCents < overageCents,
  };
}

/** Every period of every agreement that the client has had, newest first. */
export async function listClientPeriods(ctx: Ctx, clientId: string) {
  const today = await agencyToday(ctx);
  const balances = await loadBalances(ctx, await loadAcceptedAgreements(ctx, clientId), today);
  const waivers = await loadWaivers(ctx, [...balances.keys()]);
  return [...balances]
    .flatMap(([id, periods]) => periods.map((period) => summaryOf(id, period, today, waivers)))
    .reverse();
}

/**
 * Each client's current period, ordered by the share of the plan's hours used, largest first. The
 * order ignores rollover and packs, so that only the clients on the page need to be settled.
 */
export async function listCurrentPeriods(ctx: Ctx, offset: number | null) {
  const today = await agencyToday(ctx);
  const page = await readPageAt(selectByShareUsed(ctx, today), offset, PAGE_SIZE);

  const ids = page.items.map(({ id }) => id);
  const clientIds = page.items.map(({ clientId }) => clientId);
  const [shown, waivers, theirs] = await atOnce([
    loadAgreements(ctx, isAnyOf(agreements.id, ids)),
    loadWaivers(ctx, ids),
    ctx.db.select(clientColumns).from(clients).where(isAnyOf(clients.id, clientIds)),
  ]);
  const balances = await loadRecentBalances(ctx, shown, { startsOn: today, endsOn: today });
  const names = new Map(theirs.map((client) => [client.id, clientName(client)]));

  const items = page.items
    .flatMap((one) => (balances.get(one.id) ?? []).map((period) => ({ ...one, period })))
    .map(({ id, clientId, period }) => ({
      ...summaryOf(id, period, today, waivers),
      clientId,
      clientName: names.get(clientId) ?? "",
    }));
  return { ...page, items };
}

export async function listClientEntries(
  ctx: Ctx,
  clientId: string,
  period: { agreementId: string; startsOn: string },
) {
  const accepted = await loadAcceptedAgreements(ctx, clientId);
  const agreement = accepted.find(({ id }) => id === period.agreementId);
  return agreement ? listPeriodEntries(ctx, agreement, period.startsOn) : [];
}
