import { eq } from "drizzle-orm";
import { assistants } from "~/features/assistants/tables.server";
import { loadHoursLeft } from "~/features/hours/index.server";
import { listAssignedWork } from "~/features/workspace/index.server";
import { isUnstartedStatus, isWaitingStatus } from "~/features/workspace/model";
import type { StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { laterOf } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import { inOrder } from "./order";
import { dayOrders } from "./tables.server";

/** The assistant's open tasks in three parts, and the places that order the first of them. */
export async function readDay(ctx: StaffCtx, assistantId: string) {
  const { agencyToday, clients, tasks } = await listAssignedWork(ctx, assistantId);
  const { places, timeZone } = onlyRow(
    await ctx.db
      .select({ places: dayOrders.places, timeZone: assistants.timeZone })
      .from(assistants)
      .leftJoin(dayOrders, eq(dayOrders.assistantId, assistants.id))
      .where(eq(assistants.id, assistantId)),
  );
  const myToday = timeZone ? dateIn(ctx.clock.now(), timeZone) : agencyToday;
  const todays = new Map(clients.map(({ id, today }) => [id, today]));

  const all = tasks.map((task) => {
    const { dueOn, repeatId, status, timesSentBack } = task;
    const today = todays.get(task.clientId) ?? agencyToday;
    // A repeat adds its task some days ahead. It joins the list once its day has begun on either side.
    const isAhead = repeatId !== null && dueOn !== null && dueOn > laterOf(today, myToday);
    return {
      ...task,
      isUrgent: task.priority === "urgent",
      isDue: dueOn !== null && dueOn <= today,
      isComing: isAhead && isUnstartedStatus(status) && timesSentBack === 0,
    };
  });
  return {
    ...{ agencyToday, clients, places: places ?? [] },
    listed: all.filter(({ status, isComing }) => !isWaitingStatus(status) && !isComing),
    waiting: all.filter(({ status }) => isWaitingStatus(status)),
    coming: all.filter(({ isComing }) => isComing),
  };
}

/** It takes the same few queries however many clients and tasks there are. */
export async function getDay(ctx: StaffCtx, assistantId: string) {
  const { agencyToday, clients, places, listed, waiting, coming } = await readDay(ctx, assistantId);
  const clientIds = clients.map(({ id }) => id);
  const hours = await loadHoursLeft(ctx, clientIds, agencyToday);
  return {
    clients: clients.map((client) => ({ ...client, hours: hours.get(client.id) ?? null })),
    ...{ tasks: inOrder(places, listed), waiting, coming },
  };
}
