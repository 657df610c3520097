import { and, eq, inArray, not, sql } from "drizzle-orm";
import { QueryBuilder } from "drizzle-orm/pg-core";
import { audit } from "~/platform/audit.server";
import { type Ctx, type HalfSignedIn, type Role, type StaffCtx } from "~/platform/context.server";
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
  return {
    requiresTwoStep: policy?.requiresTwoStep ?? false,
    requiresTwoStepOfAssistants: policy?.requiresTwoStepOfAssistants ?? false,
  };
}

const settingFor = { admin: "requiresTwoStep", va: "requiresTwoStepOfAssistants" } as const;

export async function isTwoStepRequiredOf(ctx: Ctx, role: Role): Promise<boolean> {
  return (await getSignInPolicy(ctx))[settingFor[role]];
}

/** For a query on `users`: what the person's new session must do before it counts. */
export const stepOwed = sql<HalfSignedIn["owes"] | null>`case
  when ${hasSecondStep} then 'code'
  when ${users.role} = 'admin' and (select ${signInPolicy.requiresTwoStep} from ${signInPolicy})
    then 'enrolment'
  when ${users.role} = 'va' and (select ${signInPolicy.requiresTwoStepOfAssistants} from ${signInPolicy})
    then 'enrolment' end`;

export async function stepOwedBy(ctx: Ctx, userId: string) {
  const [person] = await ctx.db.select({ stepOwed }).from(users).where(eq(users.id, userId));
  return person?.stepOwed ?? null;
}

export function requireTwoStepOf(ctx: StaffCtx, role: Role, isRequired: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if ((await isTwoStepRequiredOf(ctx, role)) === isRequired) return;
    const bindsActor = isRequired && role === ctx.actor.role;
    if (bindsActor && (await stepOwedBy(ctx, ctx.actor.userId)) !== "code") {
      throw new DomainError("CONFLICT", "Set up two-step sign-in on your own account first.");
    }
    const set = { [settingFor[role]]: isRequired };
    await ctx.db
      .insert(signInPolicy)
      .values({ requiresTwoStep: false, ...set })
      .onConflictDoUpdate({ target: signInPolicy.id, set });
    const setting = role === "admin" ? "two_step" : "assistant_two_step";
    await audit(ctx, {
      action: `settings.${setting}_${isRequired ? "required" : "made_optional"}`,
    });
    if (!isRequired) return;

    // Enrolling at sign-in asks for no password, so it must not be open to a session from before.
    const unprotected = ctx.db
      .select({ id: users.id })
      .from(users)
      .where(and(eq(users.role, role), not(hasSecondStep)));
    await ctx.db.delete(sessions).where(inArray(sessions.userId, unprotected));
  });
}
