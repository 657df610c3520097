import { weeklyHoursOf } from "~/features/agreements/model";
import {
  type AssistantStatus,
  isInactive,
  type Region,
  type WorkingHours,
} from "~/features/assistants/model";
import { countOf } from "~/platform/text-rules";
import { addDays, type DateRange, daysIn, earlierOf, laterOf } from "~/platform/time/dates";
import type { Brief } from "../model";
import { type Overlap, overlapFrom } from "./overlap";

/** How she already stands with this client. */
export type Tie = "former" | "working" | "declined";

export type Contender = {
  id: string;
  name: string;
  status: AssistantStatus;
  skills: string[];
  certifications: string[];
  freeHours: number;
  region: Region | null;
  timeZone: string | null;
  workingHours: WorkingHours | null;
  rating: number | null;
  /** Approved absences, which never overlap. */
  timeOff: DateRange[];
  tie: Tie | null;
};

/** Time off counts within this many days of her first. */
const FIRST_WEEKS_DAYS = 28;
const TOO_MANY_DAYS_AWAY = 14;
/** More shared hours than this make no better a match. */
const AMPLE_OVERLAP = 6;
/** Someone whom no client has rated is neither favoured nor held back. */
const UNRATED = 4;

const tieWords: Record<Tie, string> = {
  former: "Was replaced for this client",
  working: "Already works for this client",
  declined: "The client passed on her",
};

const statusWords: Partial<Record<AssistantStatus, string>> = {
  busy: "Marked as busy",
  training: "Still in training",
  on_leave: "On leave",
  inactive: "Inactive",
};

/** Why even the owner cannot shortlist her, or null. */
export function barOf({ status, tie }: Pick<Contender, "status" | "tie">): string | null {
  if (tie && tie !== "declined") return tieWords[tie];
  return isInactive({ status }) ? "Inactive" : null;
}

function daysAway(timeOff: DateRange[], firstDay: string): number {
  const lastDay = addDays(firstDay, FIRST_WEEKS_DAYS - 1);
  return timeOff.reduce((days, { startsOn, endsOn }) => {
    const within = { startsOn: laterOf(startsOn, firstDay), endsOn: earlierOf(endsOn, lastDay) };
    return days + Math.max(0, daysIn(within));
  }, 0);
}

type Fit = { skills: string[]; neededHours: number; overlap: Overlap | null; away: number };

const awayWords = (days: number) => `away ${countOf(days, "day")} in the first 4 weeks`;

function exclusionsOf(her: Contender, brief: Brief, { skills, neededHours, overlap, away }: Fit) {
  const wanted = brief.overlapHours;
  return [
    her.tie && tieWords[her.tie],
    statusWords[her.status],
    her.certifications.length === 0 && "Not certified",
    brief.isUsOnly && her.region !== "us" && "Not based in the US",
    brief.skills.length > 0 && skills.length === 0 && "Has none of the skills",
    her.freeHours < neededHours && `${her.freeHours} h a week free, of the ${neededHours} needed`,
    wanted > 0 && !overlap && `Has not set her ${her.timeZone ? "working days" : "time zone"}`,
    overlap && overlap.hours < wanted && `${overlap.hours} h overlap, of the ${wanted} needed`,
    away >= TOO_MANY_DAYS_AWAY && awayWords(away).replace("a", "A"),
  ].filter((words) => typeof words === "string");
}

function reasonsOf(her: Contender, brief: Brief, { skills, overlap, away }: Fit) {
  const seasonal =
    overlap && overlap.leastHours < overlap.hours
      ? ` (${overlap.leastHours} h when the clocks change)`
      : "";
  return [
    brief.skills.length > 0 && `${skills.length} of ${countOf(brief.skills.length, "skill")}`,
    `${her.freeHours} h a week free`,
    overlap && `${overlap.hours} h overlap${seasonal}`,
    her.certifications.length > 0 && countOf(her.certifications.length, "certification"),
    her.rating === null ? "not rated yet" : `rated ${her.rating.toFixed(1)}`,
    away > 0 && awayWords(away),
  ].filter((words) => typeof words === "string");
}

/** Out of 100. Each part is a weight and the share of it that she earns. */
function scoreOf(her: Contender, brief: Brief, { skills, neededHours, overlap, away }: Fit) {
  const parts = [
    [40, brief.skills.length > 0 ? skills.length / brief.skills.length : 1],
    [20, brief.overlapHours > 0 ? (overlap?.hours ?? 0) / AMPLE_OVERLAP : 1],
    [15, ((her.rating ?? UNRATED) - 1) / 4],
    [10, her.freeHours / (2 * neededHours)],
    [10, 1 - away / TOO_MANY_DAYS_AWAY],
    [5, her.certifications.length / 2],
  ] as const;
  const earned = parts.map(([weight, share]) => weight * Math.max(0, Math.min(1, share)));
  return Math.round(earned.reduce((sum, points) => sum + points));
}

/** Best first. Those with any exclusion follow all those with none, the nearest misses first. */
export function rankAssistants<C extends Contender>(brief: Brief, firstDay: string, all: C[]) {
  const overlapOf = overlapFrom(brief.timeZone, firstDay);
  return all
    .map((her) => {
      const fit: Fit = {
        skills: brief.skills.filter((skill) => her.skills.includes(skill)),
        neededHours: weeklyHoursOf(brief.hoursPerMonth),
        overlap: overlapOf(her),
        away: daysAway(her.timeOff, firstDay),
      };
      return {
        ...her,
        score: scoreOf(her, brief, fit),
        reasons: reasonsOf(her, brief, fit),
        exclusions: exclusionsOf(her, brief, fit),
        missingSkills: brief.skills.filter((skill) => !fit.skills.includes(skill)),
        isBarred: barOf(her) !== null,
      };
    })
    .sort(
      (a, b) =>
        Number(a.isBarred) - Number(b.isBarred) ||
        a.exclusions.length - b.exclusions.length ||
        b.score - a.score ||
        a.name.localeCompare(b.name, "en") ||
        a.id.localeCompare(b.id, "en"),
    );
}
