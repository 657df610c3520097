import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { logActivity } from "../log-activity.server";
import { HAND_ADDED_SOURCE } from "../model";
import { searchTextOf } from "../search-text.server";
import { clients, stageChanges } from "../tables.server";
import { lockAddresses, setAddresses } from "./addresses.server";
import { firstContactAt } from "./first-contact.server";
import type { NewClient } from "./schemas";

/** The client did not contact us, so no reply is due and no email is sent. */
export function addClient(ctx: Ctx, { email, otherEmails = [], ...details }: NewClient) {
  const { lastName = "", stage = "lead" } = details;
  const addresses = email ? [email, ...otherEmails] : otherEmails;
  const now = ctx.clock.now();

  return inTransaction(ctx, async (ctx) => {
    await lockAddresses(ctx, addresses);
    const { clientId } = onlyRow(
      await ctx.db
        .insert(clients)
        .values({
          ...details,
          lastName,
          churnReason: stage === "churned" ? details.churnReason : null,
          source: details.source ?? HAND_ADDED_SOURCE,
          searchText: searchTextOf({ ...details, lastName }, addresses),
          createdAt: firstContactAt(ctx, details.createdAt ?? now),
          updatedAt: now,
        })
        .returning({ clientId: clients.id }),
    );
    await setAddresses(ctx, clientId, addresses);
    await ctx.db
      .insert(stageChanges)
      .values({ clientId, toStage: stage, actorId: ctx.actor?.userId, changedAt: now });
    await logActivity(ctx, { clientId, type: "other", description: "Added manually" });
    return clientId;
  });
}
