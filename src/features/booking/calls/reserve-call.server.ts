import { mailSender } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow, violatesConstraint } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { randomToken } from "~/platform/secrets.server";
import { slotTaken } from "../availability/offered-slots.server";
import { calls } from "../tables.server";
import type { Call } from "./invitation.server";

type CallDetails = Omit<typeof calls.$inferInsert, "token" | "organizerEmail" | "bookedAt">;

/** Turns the database's two named refusals into ours, and lets every other failure through. */
export function explainClash(error: unknown): never {
  if (violatesConstraint(error, "calls_no_overlap_per_host")) throw slotTaken();
  if (violatesConstraint(error, "calls_one_per_guest_and_time")) {
    throw new DomainError("SLOT_TAKEN", "This address already has a call at that time.");
  }
  throw error;
}

export async function reserveCall(ctx: Ctx, details: CallDetails): Promise<Call> {
  const { address: organizerEmail } = await mailSender(ctx);
  return onlyRow(
    await ctx.db
      .insert(calls)
      .values({ ...details, token: randomToken(), organizerEmail, bookedAt: ctx.clock.now() })
      .returning()
      .catch(explainClash),
  );
}
