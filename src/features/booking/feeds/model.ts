export const FEEDS_PER_HOST = 5;
export const FEED_MAX_MEGABYTES = 10;

/** Why a feed cannot be used, in words for its owner. It never quotes the address or an event. */
export class FeedProblem extends Error {}
