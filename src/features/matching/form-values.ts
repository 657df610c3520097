import { type Brief, briefOf } from "./model";

export const briefFormValues = (brief: Brief) => ({
  ...briefOf(brief),
  hoursPerMonth: String(brief.hoursPerMonth),
  overlapHours: String(brief.overlapHours),
});

type Tested = { testTask: string | null; testScore: number | null; testNotes: string | null };

export const testFormValues = (candidate?: Tested | null) => ({
  task: candidate?.testTask ?? "",
  score: String(candidate?.testScore ?? ""),
  notes: candidate?.testNotes ?? "",
});
