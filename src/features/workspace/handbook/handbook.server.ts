import { eq } from "drizzle-orm";
import { inTransaction } from "~/platform/db/transaction.server";
import { refuseStaleEdit, type TextEdit } from "~/platform/shared-text";
import { fullName } from "~/platform/text-rules";
import {
  lockClient,
  requireClientAccess,
  type SharerCtx,
} from "~/features/placements/index.server";
import type { HandbookPart } from "../model";
import { handbooks } from "../tables.server";

export async function getHandbook(ctx: SharerCtx, clientId: string) {
  await requireClientAccess(ctx, clientId);
  const { goals, body, updatedByName, updatedAt } = handbooks;
  const [handbook] = await ctx.db
    .select({ goals, body, updatedByName, updatedAt })
    .from(handbooks)
    .where(eq(handbooks.clientId, clientId));
  return handbook ?? { goals: "", body: "", updatedByName: null, updatedAt: null };
}

export function saveHandbook(ctx: SharerCtx, clientId: string, part: HandbookPart, edit: TextEdit) {
  return inTransaction(ctx, async (ctx) => {
    const client = await lockClient(ctx, clientId);
    refuseStaleEdit((await getHandbook(ctx, clientId))[part], edit);
    const updatedByName = ctx.actor?.name ?? fullName(client);
    const change = { [part]: edit.text, updatedByName, updatedAt: ctx.clock.now() };
    await ctx.db
      .insert(handbooks)
      .values({ ...change, clientId })
      .onConflictDoUpdate({ target: handbooks.clientId, set: change });
  });
}
