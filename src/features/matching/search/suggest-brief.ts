import {
  distinctNames,
  originsOf,
  type Skill,
  skillLimits,
  type StartingSkill,
} from "~/features/assistants/skills/model";
import { type AssessmentNotes, noteLabels } from "~/features/booking/outcomes/model";
import { fold } from "~/platform/search-words";
import { type Brief, searchLimits } from "../model";

const clues: Record<StartingSkill, RegExp> = {
  "Executive support": /\b(executive|travel|chief of staff)/i,
  Operations: /\b(operations|invoic|bookkeep|supplier|vendor)/i,
  "Client communications": /\b(client|enquir|inquir)/i,
  "Calendar and inbox": /\b(inbox|calendar(?<!content calendar)|schedul|e-?mail)/i,
  "Light marketing": /\b(marketing|social media|instagram)/i,
  "Content coordination": /\b(content|newsletter|blog|podcast)/i,
  "Customer service": /\b(customer|refund)/i,
};

const USUAL_HOURS = 40;
const USUAL_OVERLAP = 4;

type Known = {
  skills: Skill[];
  knownTools: string[];
  /** What the client wrote under "The tools you use", after booking. */
  toolsAnswer: string | null;
  challenges: string[];
  hoursNeeded: string | null;
  timeZone: string;
  notes: AssessmentNotes | null;
};

/** Hours a month, from words such as "About 80 a month" or "10 hours a week". */
function hoursIn(text: string): number {
  const number = Number(/\d+/.exec(text)?.[0]);
  const hours = /week/i.test(text) ? Math.round((number * 52) / 12) : number;
  return Math.min(hours || USUAL_HOURS, searchLimits.hoursPerMonth);
}

/** Finds the name as whole words in a folded text. */
function mentionOf(name: string): RegExp {
  const literal = fold(name).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\d])${literal}(?![\\p{L}\\d])`, "gu");
}

const isWanted = (skill: Skill, text: string) =>
  mentionOf(skill.name).test(fold(text)) ||
  originsOf(skill).some((origin) => clues[origin].test(text));

/** Up to three capitalized words, as in "Jane App", that are not a way of saying "none". */
const looksLikeName = (entry: string) =>
  entry.length <= skillLimits.name &&
  /^\p{Lu}[\p{L}\d.+-]+( [\p{Lu}\d][\p{L}\d.+-]*){0,2}$/u.test(entry) &&
  !/^(no|none|not|nothing|na|tbd|unsure|various|many|lots|e-?mail|paper|etc)\b/i.test(entry);

/** The known tools anywhere in the answer, and any other entry of its list that looks like a name. */
function toolsIn(answer: string, known: string[]): string[] {
  // The longest goes first, so that "Google Calendar" is not also read as "Google".
  const longestFirst = known.toSorted((a, b) => b.length - a.length);
  const named = answer.split(/[,;\n/]|\.(?:\s|$)|\s(?:and|&|\+)\s/).flatMap((part) => {
    const entry = part.replace(/^[\s*•-]+/, "").trim();
    let unread = fold(entry);
    const found = longestFirst.filter((tool) => {
      const before = unread;
      unread = unread.replace(mentionOf(tool), " ");
      return unread !== before;
    });
    return found.length === 0 && looksLikeName(entry) ? [entry] : found;
  });
  return distinctNames(named).slice(0, skillLimits.tools);
}

/** A first draft, from what the client told us, for the owner to correct. */
export function suggestBrief(known: Known): Brief {
  const { challenges, hoursNeeded, timeZone, notes, toolsAnswer } = known;
  const ideal = notes?.idealAssistant ?? "";
  const wanted = [...challenges, notes?.quickWins, ideal].join("\n");
  const topics = ["idealAssistant", "quickWins", "goals"] as const;
  return {
    skills: known.skills.filter((skill) => isWanted(skill, wanted)).map(({ name }) => name),
    tools: toolsIn(toolsAnswer ?? "", known.knownTools),
    languages: [],
    hoursPerMonth: hoursIn(hoursNeeded ?? ""),
    overlapHours: /any (time )?zone/i.test(ideal) ? 0 : USUAL_OVERLAP,
    timeZone,
    isUsOnly: /\bU\.?S\.?[- ](based|only)|[Bb]ased in the U\.?S/.test(ideal),
    notes: topics
      .flatMap((topic) => (notes?.[topic] ? `${noteLabels[topic]}: ${notes[topic]}` : []))
      .concat(toolsAnswer ? `Tools, in the client’s words: ${toolsAnswer}` : [])
      .join("\n")
      .slice(0, searchLimits.notes),
  };
}
