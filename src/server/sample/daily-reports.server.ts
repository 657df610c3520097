import { asc, eq, gte } from "drizzle-orm";
import { clients } from "~/features/clients/tables.server";
import { timeEntries } from "~/features/hours/tables.server";
import { findUnreported } from "~/features/reports/daily/unreported";
import { CATCH_UP_DAYS } from "~/features/reports/model";
import { dailyReports, unreadReports } from "~/features/reports/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import { tasks } from "~/features/workspace/tables.server";
import type { StaffCtx } from "~/platform/context.server";
import { groupBy } from "~/platform/group-by";
import { addDays } from "~/platform/time/dates";
import { addMs, MINUTE_MS } from "~/platform/time/durations";
import { cycle } from "./time-travel.server";

const lines = [
  "Your inbox is empty, and nothing in it needs you.",
  "A quiet day. I used the spare time to get ahead on next week.",
  "Everything for tomorrow is confirmed.",
  "",
];

/** The last report to this client is left for the sample's assistant to send. */
const STILL_TO_SEND = "Vega Bridal";

/** The real operation would put the whole week in one report, since the later days' time is there already. */
export async function addSampleDailyReports(ctx: StaffCtx): Promise<void> {
  const fromOn = addDays(await agencyToday(ctx), -CATCH_UP_DAYS - 1);
  const time = await ctx.db
    .select({ entry: timeEntries, client: clients, taskTitle: tasks.title })
    .from(timeEntries)
    .innerJoin(clients, eq(clients.id, timeEntries.clientId))
    .leftJoin(tasks, eq(tasks.id, timeEntries.taskId))
    .where(gte(timeEntries.workedOn, fromOn))
    .orderBy(asc(timeEntries.workedOn), asc(clients.businessName));
  const finished = await ctx.db
    .select()
    .from(tasks)
    .where(gte(tasks.completedAt, new Date(fromOn)));
  const lastOn = time.at(-1)?.entry.workedOn;

  const days = groupBy(
    time,
    ({ entry }) => `${entry.workedOn} ${entry.assistantId} ${entry.clientId}`,
  );
  const reports = [...days.values()].flatMap((rows, place) => {
    const { client, entry } = cycle(rows, 0);
    const { assistantId, workedOn } = entry;
    if (workedOn === lastOn && client.businessName === STILL_TO_SEND) return [];
    const done = finished.flatMap(({ completedAt, ...task }) => {
      const isTheirs = task.clientId === client.id && task.assistantId === assistantId;
      return isTheirs && completedAt?.toISOString().startsWith(workedOn)
        ? { ...task, completedAt }
        : [];
    });
    const found = findUnreported({
      ...{ fromOn, done, waiting: [], earlier: { entries: [], tasks: [] } },
      client: { id: client.id, timeZone: client.timeZone ?? "America/New_York" },
      time: rows.map(({ entry, taskTitle }) => ({ ...entry, taskTitle, isImported: false })),
    });
    const ends = [entry.createdAt, ...done.map(({ completedAt }) => completedAt)];
    const sentAt = addMs(new Date(Math.max(...ends.map(Number))), 5 * MINUTE_MS);
    const report = { clientId: client.id, assistantId, sentAt, version: workedOn };
    return found ? { ...report, ...found, line: cycle(lines, place) } : [];
  });

  const sent = await ctx.db.insert(dailyReports).values(reports).returning();
  const latest = sent.filter(({ version }) => version === lastOn);
  await ctx.db
    .insert(unreadReports)
    .values(latest.map(({ id, clientId }) => ({ reportId: id, clientId })));
}
