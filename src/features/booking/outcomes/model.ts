/** What can be recorded of a call that was not cancelled. "booked" takes a mistaken mark back. */
export const outcomes = ["held", "no_show", "booked"] as const;
export type Outcome = (typeof outcomes)[number];

export const noteTopics = [
  "goals",
  "bottlenecks",
  "quickWins",
  "idealAssistant",
  "nextSteps",
] as const;
export type NoteTopic = (typeof noteTopics)[number];
export type AssessmentNotes = Record<NoteTopic, string>;

export const noteLabels: Record<NoteTopic, string> = {
  goals: "Goals",
  bottlenecks: "Bottlenecks and systems",
  quickWins: "Quick wins",
  idealAssistant: "Ideal assistant",
  nextSteps: "Next steps",
};

export const NOTE_MAX_LENGTH = 5000;

export function notesFrom(textOf: (topic: NoteTopic) => string): AssessmentNotes {
  return Object.fromEntries(noteTopics.map((topic) => [topic, textOf(topic)])) as AssessmentNotes;
}

/** `seen` is what she started from. Where a colleague has since written too, both texts are kept. */
export function mergeNote(seen: string, typed: string, saved: string): string {
  if (typed === seen) return saved;
  if (saved === seen || saved === typed) return typed;
  return [saved, typed].filter(Boolean).join("\n\n");
}

export const PROCESS_DAYS = 10;
