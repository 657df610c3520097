import { errorMessage, fieldProblems } from "~/platform/api/client";

/** What went wrong, for a control that has no form's fields to show it beside. */
export function problemOf(error: unknown): string {
  return Object.values(fieldProblems(error))[0] ?? errorMessage(error);
}
