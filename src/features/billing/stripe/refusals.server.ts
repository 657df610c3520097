import type { Ctx } from "~/platform/context.server";
import { forEachOf } from "../for-each.server";
import { renewProblem, resolveProblem } from "../ledger/alerts.server";
import { isStripeRefusal } from "./client.server";

/** A key that Stripe no longer accepts fails everything, and is one problem. */
export const ACCOUNT_REFUSAL = "refusal:account";

/** `doing` finishes "We could not", and `about` names the record. */
type Task = { doing: string; about: string; clientId?: string | null; invoiceId?: string };

const keyOf = ({ doing, about }: Task) => `refusal:${doing}:${about}`;

export async function reportRefusal(ctx: Ctx, task: Task, reason: string): Promise<void> {
  const { doing, clientId, invoiceId } = task;
  await renewProblem(ctx, {
    ...{ kind: "refusal", stripeId: keyOf(task), clientId, invoiceId, amountCents: 0 },
    detail: `We could not ${doing}. ${reason}`,
  });
}

/** Puts whatever Stripe refuses in the owner's queue, and takes it out once the same work succeeds. */
export async function reportingRefusal<T>(
  ctx: Ctx,
  task: Task,
  work: () => Promise<T>,
): Promise<T> {
  try {
    const result = await work();
    await resolveProblem(ctx, "stripeId", keyOf(task));
    return result;
  } catch (error) {
    if (isStripeRefusal(error) && error.statusCode === 401) {
      const detail = `Stripe no longer accepts the secret key, so nothing is charged or checked. Replace it in Settings > Payments. Stripe said: ${error.message}`;
      await renewProblem(ctx, {
        kind: "refusal",
        stripeId: ACCOUNT_REFUSAL,
        amountCents: 0,
        detail,
      });
    } else if (isStripeRefusal(error)) {
      await reportRefusal(ctx, task, `Stripe said: ${error.message}`);
    }
    throw error;
  }
}

/** Goes on to the others when one fails, and gives the number that did. */
export function forEachAtStripe<Row extends { id: string; clientId?: string | null }>(
  ctx: Ctx,
  doing: string,
  rows: Row[],
  work: (row: Row) => Promise<unknown>,
): Promise<number> {
  return forEachOf(ctx, rows, (row) =>
    reportingRefusal(ctx, { doing, about: row.id, clientId: row.clientId }, () => work(row)),
  );
}
