import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { toAddress } from "~/platform/text-rules";
import { type Attribution, sourceOf } from "./attribution";
import { normalizePhone } from "./phone";
import { lockAddresses } from "./record/addresses.server";
import { searchTextOf } from "./search-text.server";
import { clientEmails, clients, stageChanges } from "./tables.server";

type Lead = Pick<
  typeof clients.$inferInsert,
  | "firstName"
  | "lastName"
  | "phone"
  | "businessName"
  | "websiteUrl"
  | "monthlyRevenue"
  | "hoursNeeded"
  | "primaryChallenges"
  | "timeZone"
> & { email: string; attribution: Attribution | null };

/**
 * Finds the client by her address, or creates her. Anyone can type any address into a public
 * form, so an existing client is left exactly as she is, and only her id comes back.
 */
export function captureLead(ctx: Ctx, { email, ...lead }: Lead): Promise<{ clientId: string }> {
  const address = toAddress(email);

  return inTransaction(ctx, async (ctx) => {
    // Two forms from one new address take turns, so that the second finds the first one's client.
    await lockAddresses(ctx, [address]);
    const [known] = await ctx.db
      .select({ clientId: clientEmails.clientId })
      .from(clientEmails)
      .where(eq(clientEmails.address, address));
    if (known) return known;

    const now = ctx.clock.now();
    const phone = lead.phone ? normalizePhone(lead.phone) : null;
    const { clientId } = onlyRow(
      await ctx.db
        .insert(clients)
        .values({
          ...lead,
          phone,
          source: sourceOf(lead.attribution),
          searchText: searchTextOf({ ...lead, phone }, [address]),
          createdAt: now,
          updatedAt: now,
        })
        .returning({ clientId: clients.id }),
    );
    await ctx.db.insert(clientEmails).values({ clientId, address, isPrimary: true });
    await ctx.db.insert(stageChanges).values({ clientId, toStage: "lead", changedAt: now });
    return { clientId };
  });
}
