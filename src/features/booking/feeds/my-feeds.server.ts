import { and, eq, gt } from "drizzle-orm";
import { inLastStep } from "~/platform/api/write-once.server";
import { audit } from "~/platform/audit.server";
import type { StaffCtx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput } from "~/platform/errors";
import { decrypt, encrypt } from "~/platform/secrets.server";
import { becomeHost, type Host, lockHosts } from "../availability/hosts.server";
import { busyTimes, feeds, hosts } from "../tables.server";
import { toFeedUrl } from "./feed-url";
import { FeedProblem, FEEDS_PER_HOST } from "./model";
import { loadBusyTimes, saveCopy } from "./refresh-feeds.server";

/** The address never leaves the server again. */
export function listMyFeeds(ctx: StaffCtx) {
  const { id, provider, readAt, problem, unread } = feeds;
  const ahead = and(eq(busyTimes.feedId, id), gt(busyTimes.endsAt, ctx.clock.now()));
  return ctx.db
    .select({ id, provider, readAt, problem, unread, busyCount: ctx.db.$count(busyTimes, ahead) })
    .from(feeds)
    .innerJoin(hosts, eq(hosts.id, feeds.hostId))
    .where(eq(hosts.userId, ctx.actor.userId))
    .orderBy(feeds.addedAt, id);
}

async function requireRoomFor(ctx: StaffCtx, host: Host, url: URL) {
  const existing = await ctx.db.select().from(feeds).where(eq(feeds.hostId, host.id));
  if (existing.some((feed) => decrypt(ctx.secret, feed.encryptedAddress) === url.href)) {
    throw new FeedProblem("You have already added this calendar.");
  }
  if (existing.length >= FEEDS_PER_HOST) {
    throw new FeedProblem(`You can add up to ${FEEDS_PER_HOST} calendars. Remove one first.`);
  }
}

/** Reads the calendar first, so that an address which does not work is never kept. */
export async function addMyFeed(ctx: StaffCtx, address: string): Promise<void> {
  try {
    const url = toFeedUrl(address);
    const host = await becomeHost(ctx);
    const copy = await loadBusyTimes(ctx, host, url);

    await inLastStep(ctx, async (ctx) => {
      await lockHosts(ctx);
      await requireRoomFor(ctx, host, url);
      const now = ctx.clock.now();
      const feed = onlyRow(
        await ctx.db
          .insert(feeds)
          .values({
            hostId: host.id,
            encryptedAddress: encrypt(ctx.secret, url.href),
            provider: url.hostname,
            addedAt: now,
            readAt: now,
          })
          .returning(),
      );
      await saveCopy(ctx, host, feed.id, copy);
      await audit(ctx, { action: "settings.calendar_added", subjectId: feed.id });
    });
  } catch (error) {
    throw error instanceof FeedProblem ? badInput({ address: error.message }) : error;
  }
}

export function removeMyFeed(ctx: StaffCtx, feedId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const host = await becomeHost(ctx);
    const thisFeed = and(eq(feeds.id, feedId), eq(feeds.hostId, host.id));
    foundRow(await ctx.db.delete(feeds).where(thisFeed).returning(), "Calendar not found");
    await audit(ctx, { action: "settings.calendar_removed", subjectId: feedId });
  });
}
