import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { isPublicAddress } from "~/platform/guarded-request.server";
import { decrypt, hashToken } from "~/platform/secrets.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { formatZonedDateTime } from "~/platform/time/format";
import type { Span } from "../availability/free-slots";
import { activeHosts, type Host } from "../availability/hosts.server";
import { callUid } from "../calls/invitation.server";
import { busyTimes, calls, feeds } from "../tables.server";
import { toFeedUrl } from "./feed-url";
import { fetchFeed } from "./fetch-feed.server";
import { describeUnread, FeedProblem, UNREAD_ADVICE } from "./model";
import { readBusyTimes } from "./read-busy-times.server";
import { tellHost } from "./tell-host.server";

type Feed = typeof feeds.$inferSelect;
type Copy = { busy: Span[]; unread: string | null };

const PAST_DAYS = 7;
/** The longest horizon, with room for a copy that has to stay in force for a while. */
const DAYS_AHEAD = 380;
const INSERT_BATCH = 500;

// Outlook wraps an invitation's UID in one of its own, written in hexadecimal.
const unwrapUid = (uid: string) =>
  /^([\da-f]{2})+$/i.test(uid) ? Buffer.from(uid, "hex").toString("latin1") : uid;

/**
 * Our own record of a call is the one to trust. Its copy in the host's calendar may be hours old.
 */
async function withoutHostCalls(ctx: Ctx, host: Host, busy: (Span & { uid: string })[]) {
  const hostCalls = await ctx.db
    .select({ id: calls.id })
    .from(calls)
    .where(eq(calls.hostId, host.id));
  const uids = new Set(hostCalls.map(({ id }) => callUid(id)));
  return busy.filter(({ uid }) => !uids.has(/[\da-f-]{36}@\w+/.exec(unwrapUid(uid))?.[0] ?? ""));
}

export async function loadBusyTimes(ctx: Ctx, host: Host, url: URL): Promise<Copy> {
  const bytes = await fetchFeed(url, ctx.config.allowsPrivateFeeds ? () => true : isPublicAddress);
  const now = ctx.clock.now();
  const window = { start: addMs(now, -PAST_DAYS * DAY_MS), end: addMs(now, DAYS_AHEAD * DAY_MS) };
  const { timeZone, email } = host;
  const { busy, unread } = await readBusyTimes({ bytes, window, host: { timeZone, email } });
  return { busy: await withoutHostCalls(ctx, host, busy), unread: describeUnread(unread) };
}

async function lockFeed(ctx: Ctx, feedId: string): Promise<Feed | undefined> {
  const [feed] = await ctx.db.select().from(feeds).where(eq(feeds.id, feedId)).for("update");
  return feed;
}

export function saveCopy(
  ctx: Ctx,
  host: Host,
  feedId: string,
  { busy, unread }: Copy,
): Promise<void> {
  const rows = busy.map(({ start, end }) => ({ feedId, startsAt: start, endsAt: end }));
  const digest = hashToken(JSON.stringify(rows));
  return inTransaction(ctx, async (ctx) => {
    const feed = await lockFeed(ctx, feedId);
    if (!feed) return;
    await ctx.db
      .update(feeds)
      .set({ digest, unread, readAt: ctx.clock.now(), problem: null })
      .where(eq(feeds.id, feedId));
    if (unread && unread !== feed.unread) {
      const title = `We couldn’t read all of your calendar at ${feed.provider}`;
      await tellHost(ctx, host, { title, message: unread, advice: UNREAD_ADVICE });
    }
    if (feed.digest === digest) return;

    await ctx.db.delete(busyTimes).where(eq(busyTimes.feedId, feedId));
    for (let index = 0; index < rows.length; index += INSERT_BATCH) {
      await ctx.db.insert(busyTimes).values(rows.slice(index, index + INSERT_BATCH));
      await new Promise(setImmediate);
    }
  });
}

function tellOfFailure(ctx: Ctx, host: Host, feed: Feed, problem: string) {
  const readAt = formatZonedDateTime(feed.readAt, host.timeZone);
  return tellHost(ctx, host, {
    title: `We couldn’t read your calendar at ${feed.provider}`,
    message: `${problem} We’re still using the copy from ${readAt}.`,
    advice:
      "We’ll retry every five minutes. Until it works, clients can book times that conflict with events you added after that copy.",
  });
}

/**
 * Notifies the host of the first failure, then at most once a day, even if the feed recovers and
 * fails again.
 */
function recordFailure(ctx: Ctx, host: Host, feedId: string, problem: string) {
  return inTransaction(ctx, async (ctx) => {
    const feed = await lockFeed(ctx, feedId);
    if (!feed) return;
    const now = ctx.clock.now();
    const isNews = !feed.toldAt || addMs(feed.toldAt, DAY_MS) <= now;
    await ctx.db
      .update(feeds)
      .set({ problem, toldAt: isNews ? now : feed.toldAt })
      .where(eq(feeds.id, feedId));
    if (isNews) await tellOfFailure(ctx, host, feed, problem);
  });
}

export async function refreshHostFeeds(ctx: Ctx, host: Host): Promise<void> {
  for (const feed of await ctx.db.select().from(feeds).where(eq(feeds.hostId, host.id))) {
    try {
      const address = decrypt(ctx.secret, feed.encryptedAddress);
      if (!address) {
        throw new FeedProblem(
          "The server’s secret has changed. Remove this calendar and add it again.",
        );
      }
      await saveCopy(ctx, host, feed.id, await loadBusyTimes(ctx, host, toFeedUrl(address)));
    } catch (error) {
      const isExplained = error instanceof FeedProblem;
      if (!isExplained) ctx.log.error({ err: error, feedId: feed.id }, "A feed failed");
      const problem = isExplained ? error.message : "Something went wrong on our side.";
      await recordFailure(ctx, host, feed.id, problem);
    }
  }
}

export async function refreshFeeds(ctx: Ctx): Promise<void> {
  for (const host of await activeHosts(ctx)) await refreshHostFeeds(ctx, host);
}
