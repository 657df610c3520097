import { isSameValue } from "~/platform/same-value";
import { listOf } from "~/platform/text-rules";
import { isReordered } from "./merge-edit";
import type { ProcedureContent, Step } from "./model";

/** "Added steps 2 and 5" */
function about(verb: string, steps: Step[], isMeant: (step: Step) => boolean): string | false {
  const numbers = steps.flatMap((step, place) => (isMeant(step) ? String(place + 1) : []));
  if (numbers.length > 6) return `${verb} ${numbers.length} steps`;
  return numbers.length > 0 && `${verb} step${numbers.length > 1 ? "s" : ""} ${listOf(numbers)}`;
}

/** It quotes nothing, so erasing the earlier versions leaves none of their text behind. */
export function describeChanges(before: ProcedureContent, after: ProcedureContent): string[] {
  const earlier = new Map(before.steps.map((step) => [step.id, step]));
  const order = after.steps.map(({ id }) => id);
  const differsIn = (part: "text" | "fileIds") => (step: Step) =>
    !isSameValue((earlier.get(step.id) ?? step)[part], step[part]);

  return [
    before.title !== after.title && "Changed the title",
    before.intro !== after.intro && "Changed the introduction",
    about("Removed", before.steps, ({ id }) => !order.includes(id)),
    about("Added", after.steps, ({ id }) => !earlier.has(id)),
    about("Changed", after.steps, differsIn("text")),
    about("Changed the screenshots of", after.steps, differsIn("fileIds")),
    isReordered([...earlier.keys()], order) && "Reordered the steps",
  ].filter((change) => change !== false);
}
