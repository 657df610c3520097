import {
  and,
  between,
  eq,
  gt,
  gte,
  inArray,
  lte,
  ne,
  not,
  sql,
  type SQLWrapper,
} from "drizzle-orm";
import { isInStage, isLostLead } from "~/features/clients/scopes.server";
import { clients } from "~/features/clients/tables.server";
import { type Days, fallsIn } from "~/platform/db/days.server";
import { calls, processes } from "./tables.server";

/** Any call but a canceled one, whether or not it has taken place. */
export const isStandingCall = ne(calls.status, "cancelled");
/** No outcome has been recorded. */
export const isBookedCall = eq(calls.status, "booked");
export const isHeldCall = eq(calls.status, "held");
export const isHeldAssessment = sql`(${eq(calls.kind, "assessment")} and ${isHeldCall})`;
export const isMissedAssessment = and(eq(calls.kind, "assessment"), eq(calls.status, "no_show"));

export const awaitsOutcomeAt = (now: Date) => and(isBookedCall, lte(calls.endsAt, now));
export const isUpcomingAt = (now: Date | SQLWrapper) =>
  sql`(${isBookedCall} and ${gt(calls.startsAt, now)})`;
export const isUpcomingAssessmentAt = (now: Date | SQLWrapper) =>
  and(eq(calls.kind, "assessment"), isUpcomingAt(now));

// A cancellation's time is not kept, so the booking's stands in for it.
const lastStoodAt = (call: SQLWrapper) =>
  sql`case ${call}.status when 'no_show' then ${call}.starts_at else ${call}.booked_at end`;

/**
 * For calls joined to their clients: an assessment was canceled or missed, and no other has taken
 * its place. Of several that fell through, only the last counts.
 */
export const needsNewTime = and(
  eq(calls.kind, "assessment"),
  inArray(calls.status, ["cancelled", "no_show"]),
  eq(calls.isCancelledAsSpam, false),
  isInStage("assessment_scheduled"),
  not(isLostLead),
  // With the client's id and the offset, it is asked only of the few calls that pass the rest.
  sql`not exists (select from ${calls} other
    where other.client_id = ${clients.id} and other.kind = 'assessment'
      and not other.is_cancelled_as_spam
      and (other.status = 'booked'
        or (other.status = 'held' and other.starts_at >= ${calls.bookedAt})
        or (${lastStoodAt(sql`other`)}, other.starts_at, other.id)
          > (${lastStoodAt(calls)}, ${calls.startsAt}, ${calls.id}))
    offset 0)`,
);

export const callStartsBetween = (first: Date, last: Date) => between(calls.startsAt, first, last);
export const wasBookedSince = (instant: SQLWrapper) => gte(calls.bookedAt, instant);

export const processStartsIn = (days: Days) => fallsIn(processes.startsOn, days);
export const processStartsSince = (day: string) => gte(processes.startsOn, day);
