import { and, between, eq, gte, lte, ne, sql, type SQLWrapper } from "drizzle-orm";
import { type Days, fallsIn } from "~/platform/db/days.server";
import { calls, processes } from "./tables.server";

/** Any call but a canceled one, whether or not it has taken place. */
export const isStandingCall = ne(calls.status, "cancelled");
/** No outcome has been recorded. */
export const isBookedCall = eq(calls.status, "booked");
export const isHeldAssessment = sql`(${eq(calls.kind, "assessment")} and ${eq(calls.status, "held")})`;

export const awaitsOutcomeAt = (now: Date) => and(isBookedCall, lte(calls.endsAt, now));
export const callStartsBetween = (first: Date, last: Date) => between(calls.startsAt, first, last);
export const wasBookedSince = (instant: SQLWrapper) => gte(calls.bookedAt, instant);

export const processStartsIn = (days: Days) => fallsIn(processes.startsOn, days);
export const processStartsSince = (day: string) => gte(processes.startsOn, day);
