import { skills } from "~/features/assistants/model";
import { type AssessmentNotes, noteLabels } from "~/features/booking/outcomes/model";
import { type Brief, searchLimits } from "../model";

const clues: Record<(typeof skills)[number], RegExp> = {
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

/** A first draft, from what she told us, for the owner to correct. */
export function suggestBrief({ challenges, hoursNeeded, timeZone, notes }: Known): Brief {
  const ideal = notes?.idealAssistant ?? "";
  const wanted = [...challenges, notes?.quickWins, ideal].join("\n");
  const topics = ["idealAssistant", "quickWins", "goals"] as const;
  return {
    skills: skills.filter((skill) => clues[skill].test(wanted)),
    hoursPerMonth: hoursIn(hoursNeeded ?? ""),
    overlapHours: /any (time )?zone/i.test(ideal) ? 0 : USUAL_OVERLAP,
    timeZone,
    isUsOnly: /\bU\.?S\.?[- ](based|only)|[Bb]ased in the U\.?S/.test(ideal),
    notes: topics
      .flatMap((topic) => (notes?.[topic] ? `${noteLabels[topic]}: ${notes[topic]}` : []))
      .join("\n")
      .slice(0, searchLimits.notes),
  };
}
