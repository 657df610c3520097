import { and, eq, gte, inArray, lte } from "drizzle-orm";
import {
  colleaguePageLink,
  lockClients,
  mailClient,
  mailColleague,
  myPageLink,
} from "~/features/clients/index.server";
import { colleagues } from "~/features/clients/my-page/tables.server";
import { getAgency } from "~/features/settings/index.server";
import { mailTimeFor } from "~/features/workspace/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { isUnreadBy, readReports } from "../daily/read-reports.server";
import { describePeriod, findPeriod, isSendingOf } from "../periods/read-period.server";
import { dailyReports, periodReports, unreadReports } from "../tables.server";
import { dailyMail, periodMail } from "./report-mail.server";

/** Mail that could not go out for this long is no longer news. */
const FRESH_MS = 3 * DAY_MS;
const REPORTS_IN_MAIL = 10;

type Person = { clientId: string; colleagueId: string | null };

/** Locks the client, and says when mail may reach this person. Null is never. */
async function lockForMail(ctx: Ctx, { clientId, colleagueId }: Person): Promise<Date | null> {
  const [client] = await lockClients(ctx, [clientId]);
  if (!client || client.archivedAt) return null;
  const [colleague] = colleagueId
    ? await ctx.db.select().from(colleagues).where(eq(colleagues.id, colleagueId))
    : [];
  const timeZone = colleague?.timeZone ?? client.timeZone ?? (await getAgency(ctx)).timeZone;
  return mailTimeFor(ctx, colleagueId ?? clientId, timeZone);
}

async function mailUnreadTo(ctx: Ctx, person: Person) {
  const { clientId, colleagueId } = person;
  const mailAt = await lockForMail(ctx, person);
  const now = ctx.clock.now();
  const isHeld = mailAt !== null && mailAt > now;
  const taken = await ctx.db
    .update(unreadReports)
    .set({ mailAt: isHeld ? mailAt : null })
    .where(
      and(eq(unreadReports.clientId, clientId), isUnreadBy(person), lte(unreadReports.mailAt, now)),
    )
    .returning();
  if (!mailAt || isHeld) return;

  const ids = taken.map(({ reportId }) => reportId);
  const isFresh = gte(dailyReports.sentAt, addMs(now, -FRESH_MS));
  const [latest, ...more] = await readReports(
    ctx,
    { isStaff: false, colleagueId },
    and(inArray(dailyReports.id, ids), isFresh),
    REPORTS_IN_MAIL,
  );
  if (!latest) return;

  const page = more.length > 0 ? "reports" : (`reports/${latest.id}` as const);
  const url = colleagueId
    ? await colleaguePageLink(ctx, { id: colleagueId, clientId }, page)
    : await myPageLink(ctx, clientId, page);
  const mail = { ...dailyMail([latest, ...more], url), expiresAt: addMs(now, FRESH_MS) };
  await (colleagueId ? mailColleague(ctx, colleagueId, mail) : mailClient(ctx, clientId, mail));
}

async function mailPeriod(ctx: Ctx, key: { clientId: string; startsOn: string }) {
  const mailAt = await lockForMail(ctx, { ...key, colleagueId: null });
  const now = ctx.clock.now();
  const isHeld = mailAt !== null && mailAt > now;
  const [taken] = await ctx.db
    .update(periodReports)
    .set({ mailAt: isHeld ? mailAt : null })
    .where(and(isSendingOf(key), lte(periodReports.mailAt, now)))
    .returning();
  const period = taken && mailAt && !isHeld && (await findPeriod(ctx, key));
  if (!period) return;

  const url = await myPageLink(ctx, key.clientId, `reports/${key.startsOn}`);
  const mail = periodMail(await describePeriod(ctx, period), url);
  await mailClient(ctx, key.clientId, { ...mail, expiresAt: addMs(now, FRESH_MS) });
}

/** Mails each report once, outside the reader's quiet hours. A daily report that was seen is not mailed. */
export async function mailReports(ctx: Ctx): Promise<void> {
  const now = ctx.clock.now();
  const people = await ctx.db
    .selectDistinct({ clientId: unreadReports.clientId, colleagueId: unreadReports.colleagueId })
    .from(unreadReports)
    .where(lte(unreadReports.mailAt, now));
  for (const person of people) await inTransaction(ctx, (ctx) => mailUnreadTo(ctx, person));

  const periods = await ctx.db
    .select()
    .from(periodReports)
    .where(lte(periodReports.mailAt, now))
    .orderBy(periodReports.startsOn);
  for (const key of periods) await inTransaction(ctx, (ctx) => mailPeriod(ctx, key));
}
