import { and } from "drizzle-orm";
import { isRunningRepeat } from "~/features/workspace/scopes.server";
import { repeats } from "~/features/workspace/tables.server";
import type { StaffCtx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { takeTurn } from "~/platform/db/take-turn.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { readDay } from "./get-day.server";
import { type Move, settlePlaces } from "./order";
import { dayOrders } from "./tables.server";

/** A move names only its task and the one above, so one from a stale tab undoes no other. */
export function moveInDay(ctx: StaffCtx, assistantId: string, { taskId, belowId }: Move) {
  return inTransaction(ctx, async (ctx) => {
    await takeTurn(ctx, `day of ${assistantId}`);
    const { clients, listed, waiting, ...day } = await readDay(ctx, assistantId);
    const isListed = (id: string) => listed.some((task) => task.id === id);
    if (!isListed(taskId) || (belowId && !isListed(belowId))) {
      throw new DomainError("CONFLICT", "Your list has just changed. Please move the task again.");
    }
    if (taskId === belowId) return;

    const clientIds = clients.map(({ id }) => id);
    const running = await ctx.db
      .select({ id: repeats.id })
      .from(repeats)
      .where(and(isAnyOf(repeats.clientId, clientIds), isRunningRepeat));
    const kept = new Set<string | null>([...waiting, ...running].map(({ id }) => id));
    const settled = settlePlaces(
      day.places,
      listed,
      (place) => kept.has(place.taskId) || kept.has(place.repeatId),
    );

    const moved = settled.filter((place) => place.taskId === taskId);
    const others = settled.filter((place) => place.taskId !== taskId);
    // The top is the top of what is shown, so a first task that is done for today is first tomorrow.
    const index = belowId
      ? others.findIndex((place) => place.taskId === belowId) + 1
      : settled.findIndex((place) => isListed(place.taskId));
    const places = others.toSpliced(index, 0, ...moved);
    await ctx.db
      .insert(dayOrders)
      .values({ assistantId, places })
      .onConflictDoUpdate({ target: dayOrders.assistantId, set: { places } });
  });
}
