import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { byId, calendarDateSchema, clearable, idSchema, optional } from "~/platform/schemas";
import { entrySchema, typedDuration, whoseSchema, workSchema } from "../schemas";
import { whoseTime } from "../worker.server";
import { adjustEntry } from "./adjust-entry.server";
import { addEntry, deleteEntry, editEntry } from "./change-entry.server";
import { setDayTotal } from "./set-day-total.server";

const idShape = z.object({ id: z.string() });

export const entriesApi = {
  add: allowing("ownWork", "hours")
    .writes.route({ method: "POST", path: "/time-entries", summary: "Log time" })
    .input(entrySchema.extend(whoseSchema.shape))
    .output(idShape)
    .handler(async ({ context, input }) =>
      addEntry(context, await whoseTime(context, input.assistantId), input),
    ),
  edit: allowing("ownWork", "hours")
    .writes.input(editSchema.extend({ ...whoseSchema.shape, ...byId.shape }))
    .output(idShape)
    .handler(async ({ context, input }) =>
      editEntry(context, await whoseTime(context, input.assistantId), input.id, input),
    ),
  delete: allowing("ownWork", "hours")
    .writes.input(whoseSchema.extend(byId.shape))
    .output(z.void())
    .handler(async ({ context, input }) =>
      deleteEntry(context, await whoseTime(context, input.assistantId), input.id),
    ),
  setDayTotal: allowing("ownWork", "hours")
    .writes.input(
      whoseSchema.extend({
        work: workSchema,
        workedOn: calendarDateSchema,
        duration: optional(typedDuration),
        was: clearable(typedDuration),
      }),
    )
    .output(z.void())
    .handler(async ({ context, input: { assistantId, duration, ...cell } }) =>
      setDayTotal(context, await whoseTime(context, assistantId), {
        ...cell,
        minutes: duration ?? 0,
      }),
    ),
  adjust: allowing("hours")
    .writes.input(editSchema.extend({ ...byId.shape, assistantId: idSchema }))
    .handler(({ context, input }) => adjustEntry(context, input.assistantId, input.id, input)),
};
