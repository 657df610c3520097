import { and, eq } from "drizzle-orm";
import { notifyAdmins } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import { formatMoney } from "~/platform/money";
import { clientBillingPath } from "../model";
import { isOpenPaymentProblem } from "../scopes.server";
import { paymentProblems } from "../tables.server";
import { getBuyer } from "./settings.server";

type Alert = { type: string; title: (name: string) => string; message: string };

export async function alertOwner(ctx: Ctx, clientId: string, { title, ...alert }: Alert) {
  const { ownName } = await getBuyer(ctx, clientId);
  const link = clientBillingPath(clientId);
  await notifyAdmins(ctx, "billing", { ...alert, title: title(ownName), link, clientId });
}

type Problem = Omit<typeof paymentProblems.$inferInsert, "openedAt">;

/** Tells the owner once, however often Stripe repeats it. */
export async function openProblem(ctx: Ctx, problem: Problem, { isQuiet = false } = {}) {
  const [opened] = await ctx.db
    .insert(paymentProblems)
    .values({ ...problem, openedAt: ctx.clock.now() })
    .onConflictDoNothing()
    .returning();
  if (!opened || isQuiet) return;

  const amount = formatMoney(problem.amountCents);
  const isDispute = problem.kind === "dispute";
  await alertOwner(ctx, problem.clientId, {
    type: isDispute ? "payment_disputed" : "payment_failed",
    title: (name) => (isDispute ? `${name} disputed a payment` : `${name}’s payment failed`),
    message: isDispute
      ? `The client’s bank is asking for ${amount} back. Respond in Stripe before the deadline.`
      : `${amount} could not be collected.`,
  });
}

export function openProblemsOf(ctx: Ctx, column: "clientId" | "invoiceId", id: string) {
  return ctx.db
    .select()
    .from(paymentProblems)
    .where(and(eq(paymentProblems[column], id), isOpenPaymentProblem))
    .orderBy(paymentProblems.openedAt);
}

export async function resolveProblem(
  ctx: Ctx,
  column: "id" | "stripeId" | "invoiceId",
  id: string,
) {
  await ctx.db
    .update(paymentProblems)
    .set({ resolvedAt: ctx.clock.now() })
    .where(
      and(
        eq(paymentProblems[column], id),
        isOpenPaymentProblem,
        // Settling an invoice ends its failures, and not a dispute about it.
        column === "invoiceId" ? eq(paymentProblems.kind, "failed_payment") : undefined,
      ),
    );
}
