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

export const notesFormValues = (notes?: AssessmentNotes | null) =>
  Object.fromEntries(noteTopics.map((topic) => [topic, notes?.[topic] ?? ""])) as AssessmentNotes;

export const PROCESS_DAYS = 10;
