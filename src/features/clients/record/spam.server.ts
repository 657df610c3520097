import { inArray } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { writeClients } from "../lock-clients.server";
import { logActivity } from "../log-activity.server";
import { enquiries } from "../tables.server";

/** Archives locked clients as spam, with every form that they sent, or takes that back. */
export async function setSpam(ctx: Ctx, ids: string[], isSpam: boolean): Promise<void> {
  await writeClients(ctx, ids, { isSpam, archivedAt: isSpam ? ctx.clock.now() : null });
  await ctx.db.update(enquiries).set({ isSpam }).where(inArray(enquiries.clientId, ids));
  const description = isSpam ? "Marked as spam" : "Marked as not spam";
  for (const clientId of ids) await logActivity(ctx, { clientId, type: "other", description });
}
