import { createHash } from "node:crypto";
import { and, asc, eq, gte, inArray, not, sql } from "drizzle-orm";
import { requireMyAssistant } from "~/features/assistants/index.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { getWorker } from "~/features/hours/index.server";
import { wasWorkedIn } from "~/features/hours/scopes.server";
import { timeEntries, timers } from "~/features/hours/tables.server";
import { isCurrentOn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import {
  isOpenTask,
  waitsOnClient,
  wasDoneSince,
  wasTickedOffByClientSide,
} from "~/features/workspace/scopes.server";
import { tasks } from "~/features/workspace/tables.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { addDays } from "~/platform/time/dates";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";
import { agencyCalendar, startOfDay } from "../calendar.server";
import { CATCH_UP_DAYS } from "../model";
import { dailyReports } from "../tables.server";
import { findUnreported } from "./unreported";

/** Far longer than work can wait, so that an entry whose date is changed is still known as reported. */
const REMEMBERED_MS = 45 * DAY_MS;

function listClientsOn(ctx: Ctx, assistantId: string, day: string) {
  const { id, firstName, lastName, businessName, timeZone } = clients;
  return ctx.db
    .selectDistinct({ id, firstName, lastName, businessName, timeZone })
    .from(placements)
    .innerJoin(clients, eq(id, placements.clientId))
    .where(and(eq(placements.assistantId, assistantId), isCurrentOn(day)))
    .orderBy(asc(firstName), asc(id));
}

function listTime(ctx: Ctx, assistantId: string, startsOn: string) {
  const { id, wholeId, correctsId, clientId, taskId, note, minutes } = timeEntries;
  return ctx.db
    .select({
      ...{ id, wholeId, correctsId, clientId, taskId, note, minutes },
      workedOn: timeEntries.workedOn,
      startsAt: timeEntries.startsAt,
      taskTitle: tasks.title,
      isImported: sql<boolean>`${timeEntries.kind} = 'imported'`,
    })
    .from(timeEntries)
    .leftJoin(tasks, eq(tasks.id, taskId))
    .where(
      and(eq(timeEntries.assistantId, assistantId), wasWorkedIn({ startsOn, endsOn: "infinity" })),
    )
    .orderBy(
      asc(timeEntries.workedOn),
      asc(timeEntries.startsAt),
      asc(timeEntries.createdAt),
      asc(id),
    );
}

async function loadRecords(ctx: Ctx, assistantId: string, clientIds: string[], timeZone: string) {
  const now = ctx.clock.now();
  const fromOn = addDays(dateIn(now, timeZone), -CATCH_UP_DAYS);
  const isTheirs = inArray(tasks.clientId, clientIds);
  const { id, clientId, title } = tasks;
  return {
    fromOn,
    time: await listTime(ctx, assistantId, fromOn),
    done: await ctx.db
      .select({ id, clientId, title, completedAt: tasks.completedAt })
      .from(tasks)
      .where(
        and(
          isTheirs,
          eq(tasks.assistantId, assistantId),
          wasDoneSince(startOfDay(fromOn, timeZone)),
          not(wasTickedOffByClientSide),
        ),
      )
      .orderBy(asc(tasks.completedAt), asc(title), asc(id)),
    waiting: await ctx.db
      .select({ id, clientId, title })
      .from(tasks)
      .where(and(isTheirs, isOpenTask, waitsOnClient))
      .orderBy(asc(tasks.movedAt), asc(id)),
    sent: await ctx.db
      .select({
        clientId: dailyReports.clientId,
        assistantId: dailyReports.assistantId,
        counted: dailyReports.counted,
      })
      .from(dailyReports)
      .where(
        and(
          inArray(dailyReports.clientId, clientIds),
          gte(dailyReports.sentAt, addMs(now, -REMEMBERED_MS)),
        ),
      )
      .orderBy(asc(dailyReports.sentAt)),
  };
}

/** One for each client whom the assistant works for today, whether or not there is anything to send. */
export async function listDrafts(ctx: StaffCtx) {
  const me = await getWorker(ctx, (await requireMyAssistant(ctx)).id);
  const agency = await agencyCalendar(ctx);
  const mine = await listClientsOn(ctx, me.id, agency.today);
  if (mine.length === 0) return [];

  const tomorrow = addDays(agency.today, 1);
  const staying = await listClientsOn(ctx, me.id, tomorrow);
  const [timer] = await ctx.db.select().from(timers).where(eq(timers.assistantId, me.id));
  const ids = mine.map(({ id }) => id);
  const records = await loadRecords(ctx, me.id, ids, me.zones.assistant);

  return mine.map((client) => {
    const timeZone = client.timeZone ?? agency.timeZone;
    const isTheirs = ({ clientId }: { clientId: string }) => clientId === client.id;
    const sent = records.sent.filter(isTheirs);
    const found = findUnreported({
      ...records,
      client: { id: client.id, timeZone },
      done: records.done
        .filter(isTheirs)
        .flatMap(({ completedAt, ...task }) => (completedAt ? { ...task, completedAt } : [])),
      waiting: records.waiting.filter(isTheirs).map(({ id, title }) => ({ taskId: id, title })),
      earlier: {
        tasks: sent.flatMap(({ counted }) => counted.tasks),
        entries: sent.flatMap((one) => (one.assistantId === me.id ? one.counted.entries : [])),
      },
    });
    const isStaying = staying.some(({ id }) => id === client.id);
    return {
      ...{ clientId: client.id, clientName: clientName(client), timeZone },
      today: dateIn(ctx.clock.now(), timeZone),
      work: found?.work ?? null,
      counted: found?.counted ?? null,
      version: createHash("sha256").update(JSON.stringify(found)).digest("base64url"),
      isTimerRunning: timer?.clientId === client.id,
      accessEndsAt: isStaying ? null : startOfDay(tomorrow, agency.timeZone),
    };
  });
}
