import { z } from "zod";
import { applyEdit } from "~/platform/edits";
import { type Edit, isSameValue } from "~/platform/same-value";
import { procedureFormValues } from "./form-values";
import type { ProcedureContent } from "./model";
import { orderSchema, procedureSchema } from "./schemas";

const hasOrder = z.looseObject({ order: orderSchema });

export function isReordered(before: string[], after: string[]): boolean {
  return !isSameValue(
    before.filter((id) => after.includes(id)),
    after.filter((id) => before.includes(id)),
  );
}

/** Each step that only `other` has goes after the one that it follows there. */
function interleave(leading: string[], other: string[]): string[] {
  const order = [...leading];
  other.forEach((id, place) => {
    if (!order.includes(id)) order.splice(order.indexOf(other[place - 1] ?? "") + 1, 0, id);
  });
  return order;
}

/** Settles the order, so that it is a conflict only if both people moved steps, and differently. */
function withOrderSettled(edit: Edit, theirs: string[]): Edit {
  const [mine, was] = [edit.changes, edit.was].map(({ steps }) => hasOrder.safeParse(steps).data);
  if (!mine || !was) return edit;
  const haveIMoved = isReordered(was.order, mine.order);
  if (haveIMoved && isReordered(was.order, theirs) && isReordered(mine.order, theirs)) return edit;

  const order = haveIMoved ? interleave(mine.order, theirs) : interleave(theirs, mine.order);
  return {
    changes: { ...edit.changes, steps: { ...mine, order } },
    was: { ...edit.was, steps: { ...was, order: theirs } },
  };
}

/** The procedure as it should now be saved. */
export function mergeEdit(saved: ProcedureContent, edit: Edit): ProcedureContent {
  const values = procedureFormValues(saved);
  return applyEdit(procedureSchema, values, withOrderSettled(edit, values.steps.order));
}
