import { weeklyHoursOf } from "~/features/agreements/model";
import {
  type AssistantStatus,
  isInactive,
  type Region,
  type WorkingHours,
} from "~/features/assistants/model";
import { hasName } from "~/features/assistants/skills/model";
import { countOf, listOf } from "~/platform/text-rules";
import { addDays, type DateRange, daysIn, earlierOf, laterOf } from "~/platform/time/dates";
import type { Brief } from "../model";
import { testLimits } from "../test-tasks/model";
import { type Overlap, overlapFrom } from "./overlap";

/** The assistant's existing relationship with this client. */
export type Tie = "former" | "working" | "declined";

export type Contender = {
  id: string;
  name: string;
  status: AssistantStatus;
  skills: string[];
  tools: string[];
  languages: string[];
  isCertified: boolean;
  certifications: string[];
  freeHours: number;
  region: Region | null;
  timeZone: string | null;
  workingHours: WorkingHours | null;
  rating: number | null;
  /** For the test task of this search. */
  testScore: number | null;
  /** Approved absences, which never overlap. */
  timeOff: DateRange[];
  tie: Tie | null;
};

/** Time off counts if it falls within this many days of the assistant's first day. */
const FIRST_WEEKS_DAYS = 28;
const TOO_MANY_DAYS_AWAY = 14;
/** Shared hours beyond this number do not improve a match. */
const AMPLE_OVERLAP = 6;
/** An assistant with no ratings gets this one, which neither helps nor hurts. */
const UNRATED = 4;
/** An assistant with no test score gets this one, so that only the work itself moves a rank. */
const UNTESTED = 7;
const TEST_POINTS = 20;

const tieWords: Record<Tie, string> = {
  former: "Was replaced for this client",
  working: "Already works for this client",
  declined: "Declined by this client",
};

const statusWords: Partial<Record<AssistantStatus, string>> = {
  busy: "Marked as busy",
  training: "Still in training",
  on_leave: "On leave",
  inactive: "Inactive",
};

/** Returns why not even the owner can shortlist this assistant, or null. */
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

function lackOf(what: string, required: string[], held: string[]) {
  const lacking = required.filter((name) => !hasName(held, name));
  return lacking.length > 0 && `Does not list ${listOf(lacking)} among their ${what}`;
}

function exclusionsOf(
  contender: Contender,
  brief: Brief,
  { skills, neededHours, overlap, away }: Fit,
) {
  const wanted = brief.overlapHours;
  return [
    contender.tie && tieWords[contender.tie],
    statusWords[contender.status],
    !contender.isCertified && "Not certified",
    brief.isUsOnly && contender.region !== "us" && "Not based in the US",
    brief.skills.length > 0 && skills.length === 0 && "Has none of the skills",
    lackOf("tools", brief.tools, contender.tools),
    lackOf("languages", brief.languages, contender.languages),
    contender.freeHours < neededHours &&
      `${contender.freeHours} h a week free, of the ${neededHours} needed`,
    wanted > 0 &&
      !overlap &&
      `Has not set their ${contender.timeZone ? "working days" : "time zone"}`,
    overlap && overlap.hours < wanted && `${overlap.hours} h overlap, of the ${wanted} needed`,
    away >= TOO_MANY_DAYS_AWAY && awayWords(away).replace("a", "A"),
  ].filter((words) => typeof words === "string");
}

function reasonsOf(contender: Contender, brief: Brief, { skills, overlap, away }: Fit) {
  const seasonal =
    overlap && overlap.leastHours < overlap.hours
      ? ` (${overlap.leastHours} h when the clocks change)`
      : "";
  return [
    brief.skills.length > 0 && `${skills.length} of ${countOf(brief.skills.length, "skill")}`,
    `${contender.freeHours} h a week free`,
    overlap && `${overlap.hours} h overlap${seasonal}`,
    contender.certifications.length > 0 &&
      countOf(contender.certifications.length, "certification"),
    contender.rating === null ? "not rated yet" : `rated ${contender.rating.toFixed(1)}`,
    away > 0 && awayWords(away),
  ].filter((words) => typeof words === "string");
}

function testReasonOf({ testScore }: Contender): string {
  if (testScore === null) return `no test score (counts as ${UNTESTED})`;
  const points = (TEST_POINTS * testScore) / testLimits.score;
  return `test task ${testScore} of ${testLimits.score} (${points} of ${TEST_POINTS} points)`;
}

/** Scores out of 100. Each part is a weight and the share of it that the assistant earns. */
function scoreOf(contender: Contender, brief: Brief, { skills, neededHours, overlap, away }: Fit) {
  const parts = [
    [32, brief.skills.length > 0 ? skills.length / brief.skills.length : 1],
    [TEST_POINTS, (contender.testScore ?? UNTESTED) / testLimits.score],
    [16, brief.overlapHours > 0 ? (overlap?.hours ?? 0) / AMPLE_OVERLAP : 1],
    [12, ((contender.rating ?? UNRATED) - 1) / 4],
    [8, contender.freeHours / (2 * neededHours)],
    [8, 1 - away / TOO_MANY_DAYS_AWAY],
    [4, contender.certifications.length / 2],
  ] as const;
  const earned = parts.map(([weight, share]) => weight * Math.max(0, Math.min(1, share)));
  return Math.round(earned.reduce((sum, points) => sum + points));
}

/** Best first. Those with any exclusion follow all those with none, the nearest misses first. */
export function rankAssistants<C extends Contender>(brief: Brief, firstDay: string, all: C[]) {
  const overlapOf = overlapFrom(brief.timeZone, firstDay);
  // Until someone has a score, the test moves nobody, and is not worth a mention.
  const isAnyoneScored = all.some(({ testScore }) => testScore !== null);
  return all
    .map((contender) => {
      const fit: Fit = {
        skills: brief.skills.filter((skill) => contender.skills.includes(skill)),
        neededHours: weeklyHoursOf(brief.hoursPerMonth),
        overlap: overlapOf(contender),
        away: daysAway(contender.timeOff, firstDay),
      };
      return {
        ...contender,
        score: scoreOf(contender, brief, fit),
        reasons: reasonsOf(contender, brief, fit).concat(
          isAnyoneScored ? testReasonOf(contender) : [],
        ),
        exclusions: exclusionsOf(contender, brief, fit),
        missingSkills: brief.skills.filter((skill) => !fit.skills.includes(skill)),
        isBarred: barOf(contender) !== null,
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
