import { and, asc, eq } from "drizzle-orm";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { isCurrentOn, isPlacedDuring } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { isOpenTask } from "~/features/workspace/scopes.server";
import { tasks } from "~/features/workspace/tables.server";
import type { Ctx } from "~/platform/context.server";
import { badInput } from "~/platform/errors";
import type { DateRange } from "~/platform/time/dates";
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

/** The assistant's clients on any of those days, each with placement dates and open tasks. */
export async function listWork(ctx: Ctx, worker: Worker, days: DateRange) {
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
  // An assistant may no longer see a former client's tasks.
  const openTasks = await ctx.db
    .selectDistinct({ id: tasks.id, title: tasks.title, clientId: tasks.clientId })
    .from(tasks)
    .innerJoin(placements, eq(placements.clientId, tasks.clientId))
    .where(and(ofAssistant, isCurrentOn(worker.agencyToday), isOpenTask))
    .orderBy(asc(tasks.title));

  const placedClients = [...new Map(placed.map(({ client }) => [client.id, client])).values()];
  return [
    ...placedClients.map((client) => ({
      ...workOf({ client, isTraining: false }),
      terms: placed.filter((placement) => placement.client.id === client.id),
      tasks: openTasks.filter(({ clientId }) => clientId === client.id),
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
