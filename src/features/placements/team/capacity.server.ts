import { eq, sql } from "drizzle-orm";
import { getAssistant, lockAssistant } from "~/features/assistants/index.server";
import { isInactive } from "~/features/assistants/model";
import { assistants } from "~/features/assistants/tables.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { badInput, DomainError } from "~/platform/errors";
import { overbookingOf } from "../model";
import { peakHoursOf } from "../scopes.server";

type Need = { assistantId: string; addedHours: number; from: string; to?: string | null };

async function peakHours(ctx: Ctx, assistantId: string, from: string, to?: string | null) {
  const { hours } = onlyRow(
    await ctx.db
      .select({ hours: peakHoursOf(sql`${assistantId}`, from, to) })
      .from(assistants)
      .where(eq(assistants.id, assistantId)),
  );
  return hours;
}

/** Why the assistant's days, as they are saved, are more than the assistant can work. */
export async function findOverbooking(ctx: Ctx, { assistantId, addedHours, from, to }: Need) {
  const placedHours = (await peakHours(ctx, assistantId, from, to)) - addedHours;
  return overbookingOf({ ...(await getAssistant(ctx, assistantId)), placedHours }, addedHours);
}

const watched = new WeakMap<Ctx["db"], string[]>();

/** Collects each overbooking that is allowed in this transaction, so that a preview names those that would be refused. */
export function watchOverbookings(ctx: Ctx): string[] {
  const found: string[] = [];
  watched.set(ctx.db, found);
  return found;
}

/**
 * Every operation that takes an assistant's hours calls this, and holds the assistant's lock until it
 * commits.
 */
export async function claimHours(ctx: Ctx, claim: Need & { allowOverbooking?: boolean }) {
  const { assistantId, addedHours, from, to, allowOverbooking } = claim;
  const assistant = await lockAssistant(ctx, assistantId);
  if (isInactive(assistant)) throw badInput({ assistantId: "This assistant is inactive" });
  const placedHours = await peakHours(ctx, assistantId, from, to);
  const overbooking = overbookingOf({ ...assistant, placedHours }, addedHours);
  if (overbooking && !allowOverbooking) throw new DomainError("CONFLICT", overbooking);
  if (overbooking) {
    watched.get(ctx.db)?.push(overbooking);
    const details = { placedHours: placedHours + addedHours, hoursPerWeek: assistant.hoursPerWeek };
    await audit(ctx, { action: "assistant.overbooked", subjectId: assistantId, details });
  }
  return assistant;
}
