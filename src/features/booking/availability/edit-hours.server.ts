import { z } from "zod";
import type { StaffCtx } from "~/platform/context.server";
import { takeTurn } from "~/platform/db/take-turn.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import type { Edit } from "~/platform/same-value";
import { typedNumber } from "~/platform/schemas";
import { hoursFormValues } from "./form-values";
import { getMyAvailability } from "./hosts.server";
import { saveMyHours } from "./save-hours.server";
import { availabilitySchema, overridesSchema } from "./schemas";

/** Dates without a last day are one day. */
const typedDatesSchema = z
  .looseObject({ startsOn: z.unknown(), endsOn: z.unknown() })
  .transform((dates): unknown => ({ ...dates, endsOn: dates.endsOn || dates.startsOn }));

const hoursFormSchema = availabilitySchema.extend({
  dailyCap: typedNumber(availabilitySchema.shape.dailyCap),
  overrides: z.array(typedDatesSchema, "Give a list of dates").pipe(overridesSchema),
});

export function editMyHours(ctx: StaffCtx, edit: Edit): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await takeTurn(ctx, `hours of ${ctx.actor.userId}`);
    const saved = hoursFormValues(await getMyAvailability(ctx));
    await saveMyHours(ctx, applyEdit(hoursFormSchema, saved, edit));
  });
}
