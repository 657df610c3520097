// What the rule is told about a client's team, and what it answers. Every date is the agency's.
import type { Schedule } from "~/features/agreements/schedule";
import type { DateRange } from "~/platform/time/dates";

/** Both days count. With no last day, they run on. */
export type OpenDays = { startsOn: string; endsOn: string | null };

/** Weekly hours as someone set them. They hold from that day until the next setting does. */
export type HoursSetting = {
  from: string;
  hoursPerWeek: number;
  /** What the plan gave a week on that day when they were set. Null if there was no plan yet. */
  planHours: number | null;
  /** No person set them. They were kept, because the plan's would have overbooked the assistant. */
  isKept?: boolean;
};

/** A run of days on which nothing about a placement changes. */
export type Span = OpenDays & {
  hoursPerWeek: number;
  isPaused: boolean;
  /** The plan's hours have changed, and the owner has yet to divide them between two assistants. */
  isUndivided: boolean;
};

type Placed = {
  id: string;
  assistantId: string;
  assistantName: string;
  coversId: string | null;
  replacesId: string | null;
  isLead: boolean;
};

/** Who was chosen, and from when. */
export type Choice = Placed & {
  chosenStartsOn: string;
  plannedEndsOn: string | null;
  hoursSet: HoursSetting[];
  /** The owner has ended it, or called it off. */
  isStopped: boolean;
  isInactive: boolean;
  /** The first day, once that has come. */
  begunOn: string | null;
  /** The rule's last answer. Hours on days that have passed are taken from it. */
  spans: Span[];
};

/** What was arranged for one absence of one of the client's assistants. */
export type Cover = DateRange & {
  id: string;
  coveredId: string;
  standInId: string | null;
  wantsStandIn: boolean;
  /** False once the absence has been withdrawn or declined. */
  isNeeded: boolean;
};

export type Service = Pick<Schedule, "startsOn" | "endsOn" | "terms" | "pauses"> & {
  isWaiting: boolean;
  earliestStartOn: string | null;
};

export type TeamFacts = {
  today: string;
  service: Service | null;
  /** Placements that have not ended, oldest first. */
  choices: Choice[];
  covers: Cover[];
};

/**
 * `placed` has days from today on. `over` had days, and has no more. `shelved` has none, but gets
 * them back if what cut it off is undone. `dropped` never had any, and never will.
 */
export type StintState = "placed" | "over" | "shelved" | "dropped";

export type Stint = Placed & OpenDays & { state: StintState; spans: Span[] };

export type Absence = DateRange & {
  id: string;
  coveredId: string;
  awayName: string;
  standInName: string | null;
  wantsStandIn: boolean;
};

export type Lineup = {
  today: string;
  lastDayOfService: string | null;
  stints: Stint[];
  /** Those that the client is to know of, with their days from today on. */
  absences: Absence[];
};

export const isPlaced = ({ state }: Stint) => state === "placed";

export const holds = ({ startsOn, endsOn }: OpenDays, day: string) =>
  startsOn <= day && day <= (endsOn ?? day);

/** The earliest of these last days, of which null is the latest. */
export const firstEnd = (...ends: (string | null | undefined)[]): string | null =>
  ends.filter((end) => typeof end === "string").sort()[0] ?? null;

/** The weekly hours on that day, or on the nearest day that the placement has. */
export function hoursOn(spans: Span[], day: string): number {
  return (spans.findLast(({ startsOn }) => startsOn <= day) ?? spans[0])?.hoursPerWeek ?? 0;
}
