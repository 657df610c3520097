import { formatCalendarDate } from "~/platform/time/format";

export const FEEDS_PER_HOST = 5;
export const FEED_MAX_MEGABYTES = 10;

/** Why a feed cannot be used, in words for its owner. It never quotes the address or an event. */
export class FeedProblem extends Error {}

/** An event whose times are unknown, with the date that it starts on if that much can be read. */
export type Unread = { startsOn: string | null; reason: string };

const MOST_NAMED = 3;

export const UNREAD_ADVICE =
  "Your other events still count. Creating an unreadable event again in your calendar usually mends it.";

export function describeUnread(events: Unread[]): string | null {
  if (events.length === 0) return null;
  // A feed lists its events in any order, and the host is told again only if this text changes.
  const sentences = events
    .toSorted((one, other) => JSON.stringify(other).localeCompare(JSON.stringify(one)))
    .slice(0, MOST_NAMED)
    .map(({ startsOn, reason }) =>
      startsOn
        ? `An event that starts on ${formatCalendarDate(startsOn)} ${reason}.`
        : `An event ${reason}.`,
    );
  const more = events.length - MOST_NAMED;
  if (more > 0) sentences.push(`We can’t read ${more} more.`);
  return `${sentences.join(" ")} Clients can book over ${events.length === 1 ? "it" : "them"}.`;
}
