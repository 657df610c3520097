import { and, eq, gt, isNotNull, isNull, lt } from "drizzle-orm";
import { type Days, fallsIn } from "~/platform/db/days.server";
import { charges, invoices, orders, paymentProblems } from "./tables.server";

export const isUnpaidInvoice = gt(invoices.dueCents, 0);
/** An erased client's invoice is kept, and nobody is asked to pay it. */
export const isOwed = and(isUnpaidInvoice, isNotNull(invoices.clientId));
/** `isOverdue` says the same of an invoice that has been read. */
export const isOverdueOn = (today: string) => and(isOwed, lt(invoices.dueOn, today));
export const awaitsRefund = gt(invoices.refundDueCents, 0);
export const isVoidInvoice = isNotNull(invoices.voidedAt);

export const isFlaggedOrder = and(isNotNull(orders.flaggedAt), isNull(orders.flagClearedAt));
export const isRequestedOrder = eq(orders.status, "requested");
export const isOpenPaymentProblem = isNull(paymentProblems.resolvedAt);

export const chargesPeriodIn = (days: Days) => fallsIn(charges.periodStartsOn, days);
