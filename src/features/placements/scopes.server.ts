import {
  eq,
  gt,
  isNotNull,
  isNull,
  lt,
  lte,
  ne,
  sql,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import { isPausedThroughout } from "~/features/agreements/scopes.server";
import { type Day, type Days, fallsIn, overlaps } from "~/platform/db/days.server";
import { LOW_RATING } from "./check-ins/model";
import { checkIns } from "./check-ins/tables.server";
import { placements, ratings } from "./tables.server";

/** Hours that are reserved for a client who has not chosen yet. */
export const isHeldPlacement = eq(placements.status, "held");
/** Placed and not ended. It may start later, or be paused: `isCurrentOn` says who works today. */
export const isActivePlacement = eq(placements.status, "active");
/** Held or active. */
export const isOpenPlacement = ne(placements.status, "ended");
/** Active or ended. */
export const wasPlaced = ne(placements.status, "held");

export const isStandIn = isNotNull(placements.coversId);
/** An active placement of one of the client's own assistants, and not of a stand-in. */
export const isOnTeam = sql`(${isActivePlacement} and not ${isStandIn})`;

export const isUpcomingOn = (today: string) => sql<boolean>`${gt(placements.startsOn, today)}`;
export const placementLastsUntil = (day: Day) =>
  sql`coalesce(${placements.endsOn} >= ${day}, true)`;
export const wasArrangedBefore = (instant: Date) => lt(placements.createdAt, instant);
export const wasArrangedAfter = (instant: SQLWrapper) => gt(placements.createdAt, instant);

/** Placements that count against an assistant's hours: running, yet to start, or held. */
export function takesHoursOn(today: string): SQL {
  return sql`(${isOpenPlacement} and ${placementLastsUntil(today)})`;
}

export const isPausedOn = (today: string) => isPausedThroughout(placements.clientId, today);

/** Placements that give an assistant a client today. None does while the agreement is paused. */
export function isCurrentOn(today: string): SQL {
  return sql`(${isActivePlacement} and ${overlaps(placements, { startsOn: today, endsOn: today })}
    and not ${isPausedOn(today)})`;
}

/** Placements that ran on any of the days. A hold is not one. */
export const isPlacedDuring = (days: Days) => sql`(${wasPlaced} and ${overlaps(placements, days)})`;

/** One of a client's own assistants has a first day among these. */
export const joinsTeamIn = (days: Days) =>
  sql`(${wasPlaced} and not ${isStandIn} and ${fallsIn(placements.startsOn, days)})`;

/**
 * The weekly hours that are placed or held on an assistant's fullest day between the dates. An early
 * end can be undone, so it frees the hours only once it has passed.
 */
export function peakHoursOf(assistant: SQL, from: string, to: string | null = null): SQL<number> {
  const day = sql`greatest(one.starts_on, ${from}::date)`;
  return sql`(
    select coalesce(max((
      select sum(other.hours_per_week) from ${placements} other
      where other.assistant_id = one.assistant_id and other.status <> 'ended'
        and other.starts_on <= ${day} and coalesce(other.planned_ends_on >= ${day}, true))), 0)::int
    from ${placements} one
    where one.assistant_id = ${assistant} and one.status <> 'ended'
      and coalesce(one.starts_on <= ${to}::date, true))`;
}

/** The weekly hours that an assistant had placed or held at that moment. Standing in is left out. */
export function committedHoursOf(assistant: SQLWrapper, now: Date, today: string): SQL<number> {
  return sql`(select coalesce(sum(${placements.hoursPerWeek}), 0)::int from ${placements}
    where ${eq(placements.assistantId, assistant)} and not ${isStandIn} and ${lte(placements.createdAt, now)}
      and (${takesHoursOn(today)} or ${placements.endsOn} > ${today}))`;
}

export const wasRatedAfter = (instant: Date) => gt(ratings.ratedAt, instant);

/** For check-ins joined to their rating. */
export const needsFollowUp = sql`(${lte(ratings.score, LOW_RATING)} and ${isNull(checkIns.followedUpAt)})`;
