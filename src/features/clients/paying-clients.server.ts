import { and, inArray } from "drizzle-orm";
import { isCurrentAgreement } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { invoices, orders } from "~/features/billing/tables.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { may } from "~/platform/permissions";

/**
 * Sign-in links go to the main address, and the client portal shows prices and invoices. So whoever
 * could point such a client's main address at their own mailbox could read those.
 */
async function mayRedirectMail(ctx: Ctx, clientIds: string[]): Promise<boolean> {
  if (!ctx.actor || may(ctx.actor, "administration")) return true;
  for (const table of [agreements, invoices, orders]) {
    if (await ctx.db.$count(table, inArray(table.clientId, clientIds))) return false;
  }
  return true;
}

const NEEDS_FULL_ACCESS = "a client who has an offer, an agreement or an invoice";

export async function requireMayChangeMainAddress(ctx: Ctx, clientId: string): Promise<void> {
  if (await mayRedirectMail(ctx, [clientId])) return;
  const message = `Only an admin with full access can change the main address of ${NEEDS_FULL_ACCESS}.`;
  throw new DomainError("FORBIDDEN", message, { email: message });
}

export async function describeMerge(ctx: Ctx, clientIds: string[]) {
  const [live] = await ctx.db
    .select({ clientId: agreements.clientId })
    .from(agreements)
    .where(and(inArray(agreements.clientId, clientIds), isCurrentAgreement))
    // "accepted" comes before "offered".
    .orderBy(agreements.status);
  return {
    /** The one whose agreement is running or on offer. */
    liveId: live?.clientId ?? null,
    refusal: (await mayRedirectMail(ctx, clientIds))
      ? null
      : `Only an admin with full access can merge ${NEEDS_FULL_ACCESS}.`,
  };
}
