import { and, eq, not, or } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { loadRunningAgreements, setPayMethod } from "~/features/agreements/index.server";
import { isServedOn, monthlyCentsOn, termsOn } from "~/features/agreements/schedule";
import { isRunningAgreement } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { awaitsStripe, loadBooks, nextInvoiceOf } from "~/features/billing/index.server";
import { lockClients } from "~/features/clients/index.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { isCurrentOn, isStandIn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { SUMMARY_PAGE_SIZE } from "./model";

const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

function listPlaced(ctx: Ctx, today: string) {
  return ctx.db
    .select({
      clientId: placements.clientId,
      name: users.name,
      hoursPerWeek: placements.hoursPerWeek,
    })
    .from(placements)
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(isCurrentOn(today), not(isStandIn)))
    .orderBy(users.name);
}

/** The totals that the owner checks against the old records, with one page of clients by name. */
export async function getSummary(ctx: Ctx, page: number) {
  const today = await agencyToday(ctx);
  const running = await loadRunningAgreements(ctx);
  const served = running.filter((agreement) => isServedOn(agreement, today));
  const placed = await listPlaced(ctx, today);
  const { firstName, lastName, businessName } = clients;
  const listed = await ctx.db
    .select({ agreementId: agreements.id, firstName, lastName, businessName })
    .from(agreements)
    .innerJoin(clients, eq(clients.id, agreements.clientId))
    .where(or(isRunningAgreement, awaitsStripe(ctx)))
    .orderBy(clients.searchText, clients.id)
    .limit(SUMMARY_PAGE_SIZE)
    .offset((page - 1) * SUMMARY_PAGE_SIZE);
  const ids = listed.map(({ agreementId }) => agreementId);
  const allBooks = await loadBooks(ctx, isAnyOf(agreements.id, ids), today);

  const rows = listed.flatMap(({ agreementId, ...client }) => {
    const books = allBooks.find(({ agreement }) => agreement.id === agreementId);
    if (!books) return [];
    const { agreement, awaitsAdoption, awaitsHandOver } = books;
    const { on, lines, totalCents, isAutomatic } = nextInvoiceOf(books, today);
    const { hoursPerMonth, priceCents } = termsOn(agreement, today);
    return {
      clientId: agreement.clientId,
      name: clientName(client),
      businessName: client.businessName,
      team: placed
        .filter(({ clientId }) => clientId === agreement.clientId)
        .map(({ name }) => name),
      hoursPerMonth,
      priceCents,
      paidUntil: agreement.paidUntil,
      awaitsStripe: awaitsAdoption,
      awaitsHandOver,
      isByCard: isAutomatic,
      nextBill: lines.length > 0 ? { on, totalCents } : null,
    };
  });
  return {
    activeClients: served.length,
    monthlyCents: total(served.map((agreement) => monthlyCentsOn(agreement, today))),
    hoursSoldPerMonth: total(served.map((agreement) => termsOn(agreement, today).hoursPerMonth)),
    hoursPlacedPerWeek: total(placed.map(({ hoursPerWeek }) => hoursPerWeek)),
    agreementCount: await ctx.db.$count(agreements, or(isRunningAgreement, awaitsStripe(ctx))),
    rows,
  };
}

/** For a client who was thought to pay through Stripe, and has no subscription there. */
export function billByInvoice(ctx: Ctx, clientId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockClients(ctx, [clientId]);
    const [agreement] = await ctx.db
      .select({ id: agreements.id })
      .from(agreements)
      .where(and(eq(agreements.clientId, clientId), awaitsStripe(ctx)));
    if (!agreement) {
      throw new DomainError(
        "CONFLICT",
        "This client is no longer waiting for a Stripe subscription.",
      );
    }
    await setPayMethod(ctx, agreement.id, "invoice");
  });
}
