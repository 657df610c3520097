import { and, eq, gte, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { colleagues } from "~/features/clients/my-page/tables.server";
import { clients } from "~/features/clients/tables.server";
import {
  currentPlacementsOf,
  requireClientAccess,
  type SharerCtx,
} from "~/features/placements/index.server";
import { placements } from "~/features/placements/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { ClientCtx, Ctx } from "~/platform/context.server";
import { newestFirst, toPage } from "~/platform/db/paging.server";
import { foundRow } from "~/platform/db/rows.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { dailyReports, unreadReports } from "../tables.server";
import type { DayOfWork } from "./schemas";

export const NO_SUCH_REPORT = "Report not found";
const PAGE_SIZE = 10;

/** A report of nothing but time would be empty for a colleague. */
export const isForColleagues = sql`(${dailyReports.line} <> '' or ${dailyReports.work} -> 'done' <> '[]')`;

type Reader =
  { assistantId: string | null; isStaff: true } | { colleagueId: string | null; isStaff: false };

const onClientSide = ({ colleague }: Pick<ClientCtx, "colleague">) =>
  ({ isStaff: false, colleagueId: colleague?.id ?? null }) as const;

export const isUnreadBy = ({ colleagueId }: { colleagueId: string | null }) =>
  colleagueId ? eq(unreadReports.colleagueId, colleagueId) : isNull(unreadReports.colleagueId);

const withoutTime = (work: DayOfWork): DayOfWork => ({
  ...work,
  done: work.done.map((task) => ({ ...task, minutes: null })),
  ...{ worked: [], correctedMinutes: 0, minutes: null },
});

const latestFirst = newestFirst(dailyReports.sentAt, dailyReports.id);

/** The reports as that person may see them, the latest first. The caller has checked the access. */
export async function readReports(ctx: Ctx, reader: Reader, where: SQL | undefined, most: number) {
  const colleagueId = reader.isStaff ? null : reader.colleagueId;
  const { id, clientId, assistantId, line, work, sentAt, editedAt } = dailyReports;
  const isUnread = reader.isStaff
    ? sql<boolean>`false`
    : sql<boolean>`exists (select from ${unreadReports} where ${and(eq(unreadReports.reportId, id), isUnreadBy(reader))})`;
  const rows = await ctx.db
    .select({
      ...{ id, clientId, assistantId, line, work, sentAt, editedAt, isUnread },
      ...{ assistantName: users.name, timeZone: clients.timeZone, cursor: latestFirst.cursor },
    })
    .from(dailyReports)
    .innerJoin(clients, eq(clients.id, clientId))
    .innerJoin(assistants, eq(assistants.id, assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(where, colleagueId ? isForColleagues : undefined))
    .orderBy(...latestFirst.orderBy)
    .limit(most);
  const agency = await getAgency(ctx);
  const [colleague] = colleagueId
    ? await ctx.db.select().from(colleagues).where(eq(colleagues.id, colleagueId))
    : [];
  return rows.map((row) => ({
    ...row,
    work: colleagueId ? withoutTime(row.work) : row.work,
    timeZone: colleague?.timeZone ?? row.timeZone ?? agency.timeZone,
    isMine: reader.isStaff && row.assistantId === reader.assistantId,
  }));
}

export async function listDailyReports(ctx: SharerCtx, clientId: string, cursor: string | null) {
  const { myId } = await requireClientAccess(ctx, clientId);
  const reader: Reader = ctx.actor ? { isStaff: true, assistantId: myId } : onClientSide(ctx);
  const where = and(eq(dailyReports.clientId, clientId), latestFirst.after(cursor));
  return toPage(await readReports(ctx, reader, where, PAGE_SIZE + 1), PAGE_SIZE);
}

/** What the assistant sent in the last three days, to clients whom the assistant can still reach. */
export async function listSentLately(ctx: Ctx, assistantId: string) {
  const reached = ctx.db
    .select({ id: placements.clientId })
    .from(placements)
    .where(await currentPlacementsOf(ctx, assistantId));
  const where = and(
    eq(dailyReports.assistantId, assistantId),
    gte(dailyReports.sentAt, addMs(ctx.clock.now(), -3 * DAY_MS)),
    inArray(dailyReports.clientId, reached),
  );
  return readReports(ctx, { isStaff: true, assistantId }, where, 30);
}

export async function getDailyReport(ctx: ClientCtx, id: string) {
  const isIt = and(eq(dailyReports.id, id), eq(dailyReports.clientId, ctx.clientId));
  return foundRow(await readReports(ctx, onClientSide(ctx), isIt, 1), NO_SUCH_REPORT);
}

export async function getLatestDailyReport(ctx: ClientCtx) {
  const reader = onClientSide(ctx);
  const [latest] = await readReports(ctx, reader, eq(dailyReports.clientId, ctx.clientId), 1);
  return latest ?? null;
}

export async function markDailySeen(ctx: ClientCtx, id: string): Promise<void> {
  await getDailyReport(ctx, id);
  await ctx.db
    .delete(unreadReports)
    .where(and(eq(unreadReports.reportId, id), isUnreadBy(onClientSide(ctx))));
}
