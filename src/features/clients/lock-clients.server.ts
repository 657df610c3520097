import { eq, inArray, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import type { Ctx } from "~/platform/context.server";
import { builtOnce, type Given } from "~/platform/db/built-once.server";
import { foundRow } from "~/platform/db/rows.server";
import { sendAhead } from "~/platform/db/transaction.server";
import { clients } from "./tables.server";

export type ClientRow = typeof clients.$inferSelect;

/** Those that still exist. Always in one order, so that two callers cannot wait on each other. */
export function lockClients(
  ctx: Ctx,
  ids: string[],
  strength: "update" | "no key update" = "no key update",
): Promise<ClientRow[]> {
  return ctx.db
    .select()
    .from(clients)
    .where(inArray(clients.id, ids))
    .orderBy(clients.id)
    .for(strength);
}

const lockOne = builtOnce((ctx, { id }: Given<"id">) =>
  ctx.db.select().from(clients).where(eq(clients.id, id)).for("no key update"),
);

export async function lockClient(ctx: Ctx, id: string): Promise<ClientRow> {
  return foundRow(await lockOne(ctx, { id }), "Client not found");
}

/** Every change goes through here, so that `updatedAt` moves even within one millisecond. */
export async function writeClients(
  ctx: Ctx,
  ids: string[],
  changes: PgUpdateSetSource<typeof clients> = {},
): Promise<void> {
  const now = ctx.clock.now().toISOString();
  const updatedAt = sql`greatest(${now}::timestamptz, ${clients.updatedAt} + interval '1 millisecond')`;
  await sendAhead(
    ctx,
    ctx.db
      .update(clients)
      .set({ ...changes, updatedAt })
      .where(inArray(clients.id, ids)),
  );
}

/** For a change to something of hers, such as a note: checks that she exists, and marks her changed. */
export async function touchClient(ctx: Ctx, id: string): Promise<ClientRow> {
  const client = await lockClient(ctx, id);
  await writeClients(ctx, [id]);
  return client;
}
