import { and, eq, inArray, not, sql } from "drizzle-orm";
import { QueryBuilder } from "drizzle-orm/pg-core";
import { audit } from "~/platform/audit.server";
import type { Ctx, HalfSignedIn, StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { secondFactors, sessions, signInPolicy, users } from "../tables.server";

/** For a query on `users`. */
export const hasSecondStep = sql<boolean>`${inArray(
  users.id,
  new QueryBuilder({ casing: "snake_case" })
    .select({ id: secondFactors.userId })
    .from(secondFactors)
    .where(eq(secondFactors.isConfirmed, true)),
)}`;

export async function getSignInPolicy(ctx: Ctx) {
  const [policy] = await ctx.db.select().from(signInPolicy);
  return { requiresTwoStep: policy?.requiresTwoStep ?? false };
}

/** For a query on `users`: what the person's new session must do before it counts. */
export const stepOwed = sql<HalfSignedIn["owes"] | null>`case
  when ${hasSecondStep} then 'code'
  when ${users.role} = 'admin' and (select ${signInPolicy.requiresTwoStep} from ${signInPolicy})
    then 'enrolment' end`;

export async function stepOwedBy(ctx: Ctx, userId: string) {
  const [person] = await ctx.db.select({ stepOwed }).from(users).where(eq(users.id, userId));
  return person?.stepOwed ?? null;
}

export function requireTwoStepOfAdmins(ctx: StaffCtx, requiresTwoStep: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if (requiresTwoStep && (await stepOwedBy(ctx, ctx.actor.userId)) !== "code") {
      throw new DomainError("CONFLICT", "Set up two-step sign-in on your own account first.");
    }
    await ctx.db
      .insert(signInPolicy)
      .values({ requiresTwoStep })
      .onConflictDoUpdate({ target: signInPolicy.id, set: { requiresTwoStep } });
    await audit(ctx, {
      action: `settings.two_step_${requiresTwoStep ? "required" : "made_optional"}`,
    });
    if (!requiresTwoStep) return;

    // Enrolling at sign-in asks for no password, so it must not be open to a session from before.
    const unprotected = ctx.db
      .select({ id: users.id })
      .from(users)
      .where(and(eq(users.role, "admin"), not(hasSecondStep)));
    await ctx.db.delete(sessions).where(inArray(sessions.userId, unprotected));
  });
}
