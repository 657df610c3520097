import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { lockClient, touchClient, writeClients } from "../lock-clients.server";
import { activities } from "../tables.server";
import type { internalNotesSchema, Note } from "./schemas";

export function saveInternalNotes(
  ctx: Ctx,
  { id, notes, version }: z.output<typeof internalNotesSchema>,
) {
  return inTransaction(ctx, async (ctx) => {
    const client = await lockClient(ctx, id);
    if (client.internalNotes === notes) return { version: client.notesVersion };
    if (client.notesVersion !== version) {
      throw new DomainError("CONFLICT", "Someone else changed these notes while you were writing.");
    }
    await writeClients(ctx, [id], { internalNotes: notes, notesVersion: version + 1 });
    return { version: version + 1 };
  });
}

export function addNote(ctx: Ctx, clientId: string, note: Note) {
  return inTransaction(ctx, async (ctx) => {
    await touchClient(ctx, clientId);
    const written = { isHandwritten: true, actorId: ctx.actor?.userId, createdAt: ctx.clock.now() };
    return onlyRow(
      await ctx.db
        .insert(activities)
        .values({ ...note, ...written, clientId })
        .returning({ id: activities.id }),
    );
  });
}

/** Null deletes it. */
export function correctNote(ctx: Ctx, id: number, note: Note | null): Promise<void> {
  const thisOne = and(eq(activities.id, id), activities.isHandwritten);
  return inTransaction(ctx, async (ctx) => {
    const { clientId } = foundRow(
      await ctx.db.select().from(activities).where(thisOne),
      "Note not found",
    );
    await touchClient(ctx, clientId);
    await (note ? ctx.db.update(activities).set(note) : ctx.db.delete(activities)).where(thisOne);
  });
}
