import { eq, sql } from "drizzle-orm";
import { lockAssistant } from "~/features/assistants/index.server";
import { isInactive } from "~/features/assistants/model";
import { assistants } from "~/features/assistants/tables.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { badInput, DomainError } from "~/platform/errors";
import { overbookingOf } from "../model";
import { peakHoursOf } from "../scopes.server";

type Claim = {
  assistantId: string;
  addedHours: number;
  from: string;
  to?: string | null;
  allowOverbooking?: boolean;
};

/**
 * Everything that takes an assistant's hours calls this, and holds the assistant's lock until it
 * commits.
 */
export async function claimHours(ctx: Ctx, claim: Claim) {
  const { assistantId, addedHours, from, to, allowOverbooking } = claim;
  const assistant = await lockAssistant(ctx, assistantId);
  if (isInactive(assistant)) throw badInput({ assistantId: "This assistant is inactive" });
  const { placedHours } = onlyRow(
    await ctx.db
      .select({ placedHours: peakHoursOf(sql`${assistantId}`, from, to) })
      .from(assistants)
      .where(eq(assistants.id, assistantId)),
  );
  const overbooking = overbookingOf({ ...assistant, placedHours }, addedHours);
  if (overbooking && !allowOverbooking) throw new DomainError("CONFLICT", overbooking);
  if (overbooking) {
    const details = { placedHours: placedHours + addedHours, hoursPerWeek: assistant.hoursPerWeek };
    await audit(ctx, { action: "assistant.overbooked", subjectId: assistantId, details });
  }
  return assistant;
}
