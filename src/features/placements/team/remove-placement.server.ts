import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { placements } from "../tables.server";
import { setLead } from "./close-placement.server";
import { lockTeam } from "./lock-team.server";

/** Takes back a placement that was imported, as if it had never been, and tells no one. */
export function removePlacement(ctx: Ctx, clientId: string, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { team } = await lockTeam(ctx, clientId);
    await ctx.db.delete(placements).where(eq(placements.id, id));
    const staying = team.filter((one) => one.id !== id && !one.coversId);
    if (staying[0] && !staying.some(({ isLead }) => isLead))
      await setLead(ctx, clientId, staying[0].id);
  });
}
