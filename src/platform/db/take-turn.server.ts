import { sql } from "drizzle-orm";
import type { Ctx } from "../context.server";
import { sendAhead } from "./transaction.server";

/** Locks a name until the transaction ends. It is for a record that may have no row to lock yet. */
export async function takeTurn(ctx: Ctx, name: string): Promise<void> {
  await sendAhead(
    ctx,
    ctx.db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`),
  );
}
