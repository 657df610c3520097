import { and, eq, inArray } from "drizzle-orm";
import type { LastLook } from "~/platform/mail/deliver.server";
import { isUnreadBy } from "../daily/read-reports.server";
import { isSendingOf } from "../periods/read-period.server";
import { periodReports, unreadReports } from "../tables.server";
import { findReader, type Person } from "./readers.server";

const [DAILY, PERIOD] = ["daily-reports", "period-report"];

// A topic names the reader and the reports. The client is the outbox's own, which follows a merge.
export const dailyTopic = ({ colleagueId }: Person, reportIds: string[]) =>
  [DAILY, colleagueId ?? "", ...reportIds].join(":");
export const periodTopic = (startsOn: string) => [PERIOD, "", startsOn].join(":");

/**
 * A report's mail signs its reader in, and may have waited in the outbox for days. It goes only if it
 * would be written now. Otherwise its reports are considered for mail again.
 */
export const lookAtReportMail: LastLook = async (ctx, mail) => {
  const [kind, colleagueId, ...keys] = mail.topic?.split(":") ?? [];
  if (kind !== DAILY && kind !== PERIOD) return "send";
  const { clientId, createdAt: mailAt } = mail;
  if (!clientId) return "withdraw";

  const person = { clientId, colleagueId: colleagueId || null };
  // The hour of a daily mail has already come, so only quiet hours can hold it.
  const reader = await findReader(ctx, person, new Date(0));
  const isWanted = reader?.isDue && reader.address === mail.toAddress;

  if (kind === PERIOD) {
    if (isWanted) return "send";
    const isIt = isSendingOf({ clientId, startsOn: keys.join() });
    await ctx.db.update(periodReports).set({ mailAt }).where(isIt);
    return "withdraw";
  }
  const isUnseen = and(
    eq(unreadReports.clientId, clientId),
    isUnreadBy(person),
    inArray(unreadReports.reportId, keys),
  );
  if (isWanted && (await ctx.db.$count(unreadReports, isUnseen)) === keys.length) return "send";
  await ctx.db.update(unreadReports).set({ mailAt }).where(isUnseen);
  return "withdraw";
};
