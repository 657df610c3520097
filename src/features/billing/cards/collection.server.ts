import { and, asc, eq, type SQL } from "drizzle-orm";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { dateIn } from "~/platform/time/format";
import { isClearing, isOpenPaymentProblem, isUnpaidInvoice } from "../scopes.server";
import { chargeAttempts } from "../stripe/tables.server";
import { invoices, paymentProblems } from "../tables.server";

/** How each of these unpaid invoices is being collected, as the pages and the emails tell it. */
export async function collectionsOf(ctx: Ctx, which: SQL) {
  const { db } = ctx;
  const unpaid = await db
    .select({ id: invoices.id, chargeDueAt: invoices.chargeDueAt, isClearing })
    .from(invoices)
    .where(and(which, isUnpaidInvoice));
  const ids = unpaid.map(({ id }) => id);
  const isAny = ids.length > 0;
  const declines = isAny
    ? await db
        .select()
        .from(chargeAttempts)
        .where(and(isAnyOf(chargeAttempts.invoiceId, ids), eq(chargeAttempts.status, "declined")))
        .orderBy(asc(chargeAttempts.createdAt), asc(chargeAttempts.id))
    : [];
  const isFailure = and(eq(paymentProblems.kind, "failed_payment"), isOpenPaymentProblem);
  const failures = isAny
    ? await db
        .select()
        .from(paymentProblems)
        .where(and(isAnyOf(paymentProblems.invoiceId, ids), isFailure))
    : [];
  const timeZone = isAny ? (await getAgency(ctx)).timeZone : "UTC";

  return (id: string) => {
    const { chargeDueAt = null, isClearing = false } = unpaid.find((one) => one.id === id) ?? {};
    const decline = isClearing ? undefined : declines.findLast(({ invoiceId }) => invoiceId === id);
    return {
      isClearing,
      /** The day on which the saved payment method is next tried. */
      chargeOn: chargeDueAt && !isClearing ? dateIn(chargeDueAt, timeZone) : null,
      hasFailed: !isClearing && (!!decline || failures.some(({ invoiceId }) => invoiceId === id)),
      failureReason: decline?.reason ?? null,
      needsAuthentication: decline?.needsAuthentication ?? false,
    };
  };
}
