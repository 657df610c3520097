import { and, eq, gte, lte, not, sql, type SQL } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { isServedThroughout } from "~/features/agreements/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import { clients } from "~/features/clients/tables.server";
import { workKindLabels } from "~/features/workspace/model";
import { tasks } from "~/features/workspace/tables.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { newestFirst, toPage } from "~/platform/db/paging.server";
import { onlyRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { may } from "~/platform/permissions";
import { csvFile } from "~/platform/write-csv";
import { clientColumns, workOf } from "../entries/work.server";
import { timeLimits } from "../model";
import { isPendingTime, isUnbilled } from "../scopes.server";
import { timeEntries } from "../tables.server";

const PAGE_SIZE = 50;
const EXPORT_BATCH = 2000;

/** Its dates are the agency's. */
export type TimeFilter = {
  from: string;
  to: string;
  assistantId: string | null;
  clientId: string | null;
  only: "unbilled" | "pending" | "adjustments" | null;
};

const conditions = {
  unbilled: isUnbilled,
  pending: isPendingTime,
  adjustments: eq(timeEntries.kind, "adjustment"),
};

function matching(
  ctx: Ctx,
  { from, to, assistantId, clientId, only }: TimeFilter,
): SQL | undefined {
  return and(
    gte(timeEntries.agencyOn, from),
    lte(timeEntries.agencyOn, to),
    assistantId ? eq(timeEntries.assistantId, assistantId) : undefined,
    clientId ? eq(timeEntries.clientId, clientId) : undefined,
    only ? conditions[only] : undefined,
    may(ctx.actor, "hours") ? undefined : not(isPendingTime),
  );
}

const latestDay = newestFirst(timeEntries.agencyOn, timeEntries.id);

async function readPage(ctx: Ctx, filter: TimeFilter, cursor: string | null, size: number) {
  const rows = await ctx.db
    .select({
      row: timeEntries,
      client: clientColumns,
      assistantName: users.name,
      taskTitle: tasks.title,
      workKind: tasks.kind,
      cursor: latestDay.cursor,
      isUnbilled,
    })
    .from(timeEntries)
    .innerJoin(assistants, eq(assistants.id, timeEntries.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .leftJoin(clients, eq(clients.id, timeEntries.clientId))
    .leftJoin(tasks, eq(tasks.id, timeEntries.taskId))
    .where(and(matching(ctx, filter), latestDay.after(cursor)))
    .orderBy(...latestDay.orderBy)
    .limit(size + 1);

  const items = rows.map(({ row, client, ...rest }) => ({
    ...row,
    ...rest,
    ...workOf({ client, isTraining: row.isTraining }),
  }));
  return toPage(items, size);
}

export function listTime(ctx: Ctx, filter: TimeFilter, cursor: string | null) {
  return readPage(ctx, filter, cursor, PAGE_SIZE);
}

type Totals = { rows: number; minutes: number; pendingMinutes: number; unbilledMinutes: number };

export async function sumTime(ctx: Ctx, filter: TimeFilter): Promise<Totals> {
  const { clientId, minutes, agencyOn } = timeEntries;
  // Most clients are served on every day in question, and their entries need no checking one by one.
  const { rows } = await ctx.db.execute<Totals>(sql`
    select coalesce(sum(rows), 0)::int as rows, coalesce(sum(per_client.minutes), 0)::int as minutes,
      coalesce(sum(pending), 0)::int as "pendingMinutes",
      coalesce(sum(case when not ${isServedThroughout(sql`per_client.id`, sql`per_client.first`, sql`per_client.last`)} then (
        select sum(${minutes}) from ${timeEntries}
        where ${clientId} = per_client.id and ${matching(ctx, filter)} and ${isUnbilled}) end), 0)::int as "unbilledMinutes"
    from (
      select ${clientId} as id, count(*) as rows, sum(${minutes}) as minutes,
        sum(${minutes}) filter (where ${conditions.pending}) as pending,
        min(${agencyOn}) as first, max(${agencyOn}) as last
      from ${timeEntries} where ${matching(ctx, filter)} group by ${clientId}) per_client`);
  return onlyRow(rows);
}

const headings = [
  ...["Date", "Assistant", "Client", "Task", "Note", "Start (UTC)", "End (UTC)"],
  ...["Minutes", "Hours", "Kind", "Approved", "Unbilled", "Kind of work"],
];

export async function exportTime(ctx: Ctx, filter: TimeFilter): Promise<File> {
  if ((await ctx.db.$count(timeEntries, matching(ctx, filter))) > timeLimits.exportedRows) {
    const most = timeLimits.exportedRows.toLocaleString("en-US");
    throw new DomainError(
      "BAD_REQUEST",
      `An export holds at most ${most} rows. Choose fewer days.`,
    );
  }
  const lines: (string | number)[][] = [headings];
  let cursor: string | null = null;
  do {
    const page = await readPage(ctx, filter, cursor, EXPORT_BATCH);
    for (const row of page.items) {
      lines.push([
        ...[row.agencyOn, row.assistantName, row.workName, row.taskTitle ?? "", row.note],
        ...[row.startsAt, row.endsAt].map((at) => at?.toISOString() ?? ""),
        ...[row.minutes, Number((row.minutes / 60).toFixed(4)), row.kind],
        ...[row.approvedAt, row.isUnbilled].map((isSo) => (isSo ? "yes" : "no")),
        row.workKind ? workKindLabels[row.workKind] : "",
      ]);
    }
    cursor = page.nextCursor;
    // The embedded database holds the process during a query, so others get a turn in between.
    await new Promise(setImmediate);
  } while (cursor);

  const { from, to } = filter;
  await audit(ctx, {
    action: "hours.time_exported",
    details: { from, to, rows: lines.length - 1 },
  });
  return csvFile(`hours-${from}-to-${to}.csv`, lines);
}
