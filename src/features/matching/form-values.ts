import { type Brief, briefOf } from "./model";

export const briefFormValues = (brief: Brief) => ({
  ...briefOf(brief),
  hoursPerMonth: String(brief.hoursPerMonth),
  overlapHours: String(brief.overlapHours),
});
