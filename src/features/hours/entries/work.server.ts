import { and, asc, eq, type SQL, sql } from "drizzle-orm";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { isCurrentOn, isPlacedDuring } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { isOpenTask, wasDoneBetween } from "~/features/workspace/scopes.server";
import { tasks } from "~/features/workspace/tables.server";
import type { Ctx } from "~/platform/context.server";
import { badInput } from "~/platform/errors";
import { addDays, type DateRange } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { ERASED, TRAINING } from "../model";
import type { Details } from "../schemas";
import type { Worker } from "../worker.server";

/** What names a client. From a left join on `clients`, it is null when there is none. */
export const clientColumns = {
  id: clients.id,
  firstName: clients.firstName,
  lastName: clients.lastName,
  businessName: clients.businessName,
};

type Named = Parameters<typeof clientName>[0] & { id: string };

export function workOf({ client, isTraining }: { client: Named | null; isTraining: boolean }) {
  if (client) return { work: client.id, workName: clientName(client) };
  return isTraining
    ? { work: TRAINING, workName: "Training" }
    : { work: ERASED, workName: "Erased client" };
}

/** The `work` of `workOf`, for a row that was read without its client. */
export const workIdOf = ({
  clientId,
  isTraining,
}: {
  clientId: string | null;
  isTraining: boolean;
}) => clientId ?? (isTraining ? TRAINING : ERASED);

const isPlacedToday = (worker: Worker) =>
  and(eq(placements.assistantId, worker.id), isCurrentOn(worker.agencyToday));

/** An assistant may no longer read a former client's tasks, even those that the assistant worked on. */
export const isReadableTask = (worker: Worker) =>
  sql`${tasks.clientId} = any(array(
    select ${placements.clientId} from ${placements} where ${isPlacedToday(worker)}))`;

async function listTasks(ctx: Ctx, worker: Worker, which: SQL | undefined) {
  const rows = await ctx.db
    .select({ id: tasks.id, title: tasks.title, clientId: tasks.clientId, on: tasks.occursOn })
    .from(tasks)
    .where(and(isReadableTask(worker), which))
    .orderBy(asc(tasks.title), asc(tasks.occursOn));
  // The occurrences of a repeat share their name.
  return rows.map(({ title, on, ...task }) => ({
    ...task,
    title: on ? `${title} (${formatCalendarDate(on)})` : title,
  }));
}

/** Time is often entered once its task is done. A day on each side allows for any zone. */
function wasFinishedAround(worker: Worker, { startsOn, endsOn }: DateRange) {
  const [from, until] = [new Date(addDays(startsOn, -1)), new Date(addDays(endsOn, 2))];
  return and(eq(tasks.assistantId, worker.id), wasDoneBetween({ from, until }));
}

/** The assistant's clients on any of those days, each with placement dates and tasks. */
export async function listWork(
  ctx: Ctx,
  worker: Worker,
  days: DateRange,
  { withDone = false } = {},
) {
  const ofAssistant = eq(placements.assistantId, worker.id);
  const placed = await ctx.db
    .select({
      client: clientColumns,
      startsOn: placements.startsOn,
      endsOn: placements.endsOn,
    })
    .from(placements)
    .innerJoin(clients, eq(clients.id, placements.clientId))
    .where(and(ofAssistant, isPlacedDuring(days)))
    .orderBy(asc(clients.firstName), asc(clients.id));
  const offered = [
    ...(await listTasks(ctx, worker, isOpenTask)),
    ...(withDone ? await listTasks(ctx, worker, wasFinishedAround(worker, days)) : []),
  ];

  const placedClients = [...new Map(placed.map(({ client }) => [client.id, client])).values()];
  return [
    ...placedClients.map((client) => ({
      ...workOf({ client, isTraining: false }),
      terms: placed.filter((placement) => placement.client.id === client.id),
      tasks: offered.filter(({ clientId }) => clientId === client.id),
    })),
    {
      ...workOf({ client: null, isTraining: true }),
      terms: [{ startsOn: days.startsOn, endsOn: null }],
      tasks: [],
    },
  ];
}

/**
 * Returns the columns for these details, if the assistant was placed with the client on one of
 * those days and the task is the client's.
 */
export async function checkWork(ctx: Ctx, worker: Worker, details: Details, days: DateRange) {
  const { work: clientId, taskId, note } = details;
  if (clientId === null) return { clientId, taskId: null, note, isTraining: true };

  const isOwnPlacement = and(
    eq(placements.assistantId, worker.id),
    eq(placements.clientId, clientId),
  );
  if ((await ctx.db.$count(placements, and(isOwnPlacement, isPlacedDuring(days)))) === 0) {
    throw badInput({ work: "There was no placement with this client on that day" });
  }
  const isClientsTask = taskId && and(eq(tasks.id, taskId), eq(tasks.clientId, clientId));
  if (isClientsTask && (await ctx.db.$count(tasks, isClientsTask)) === 0) {
    throw badInput({ taskId: "Choose one of this client’s tasks" });
  }
  return { clientId, taskId, note, isTraining: false };
}
