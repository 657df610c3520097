// What happens at Stripe when people pay, and ask for their money back.
import type Stripe from "stripe";
import { type Account, add, found, type Intent, Refusal, type Session } from "./account";

export function addCustomer(account: Account, email: string | null, name: string | null = null) {
  return add(account.customers, {
    ...account.stamp("cus"),
    object: "customer",
    email,
    name,
    metadata: {},
  });
}

export function addIntent(
  account: Account,
  customer: string,
  amount: number,
  metadata = {},
): Intent {
  return add(account.intents, {
    ...account.stamp("pi"),
    object: "payment_intent",
    status: "requires_payment_method",
    amount,
    amount_received: 0,
    customer,
    metadata,
    payment_method: account.stamp("pm").id,
    setup_future_usage: null,
  });
}

export function capture(account: Account, intent: Intent): void {
  Object.assign(intent, { status: "succeeded", amount_received: intent.amount });
  add(account.charges, {
    ...account.stamp("ch"),
    object: "charge",
    status: "succeeded",
    currency: "usd",
    amount_captured: intent.amount,
    customer: intent.customer,
    payment_intent: intent.id,
    metadata: intent.metadata,
    description: null,
    receipt_number: null,
    receipt_url: null,
  });
}

/** By card it is paid at once. By bank the session is complete, and unpaid until it clears. */
export function completeSession(account: Account, session: Session, by: "card" | "bank"): void {
  if (session.status !== "open") throw new Refusal("This Checkout Session is no longer open.");
  const customer =
    typeof session.customer === "string"
      ? session.customer
      : addCustomer(account, session.customer_email ?? null).id;
  const intent = addIntent(account, customer, session.amount_total ?? 0, session.metadata ?? {});
  if (account.savingSessions.has(session.id)) intent.setup_future_usage = "off_session";
  if (by === "card") capture(account, intent);
  else intent.status = "processing";

  const payment_status = by === "card" ? "paid" : "unpaid";
  Object.assign(session, {
    status: "complete",
    payment_status,
    customer,
    payment_intent: intent.id,
    url: null,
  });
  account.emit("checkout.session.completed", session);
}

export function clearSession(account: Account, session: Session, hasCleared: boolean): void {
  const intent = found(account.intents, session.payment_intent);
  if (hasCleared) {
    capture(account, intent);
    session.payment_status = "paid";
  } else {
    intent.status = "requires_payment_method";
  }
  account.emit(`checkout.session.async_payment_${hasCleared ? "succeeded" : "failed"}`, session);
}

export function refund(account: Account, intentId: string, amount: number, metadata = {}) {
  const { amount_received = 0 } = found(account.intents, intentId);
  const earlier = account.refunds.filter(
    (one) => one.payment_intent === intentId && one.status !== "failed",
  );
  if (earlier.reduce((sum, one) => sum + one.amount, amount) > amount_received) {
    throw new Refusal("Refund amount is greater than the unrefunded amount on the charge.");
  }
  const made = add(account.refunds, {
    ...account.stamp("re"),
    object: "refund",
    status: "succeeded",
    amount,
    payment_intent: intentId,
    metadata,
  });
  account.emit("refund.created", made);
  return made;
}

/** Opens a dispute of the whole payment, or moves the one that is open. */
export function dispute(account: Account, intentId: string, status: Stripe.Dispute.Status): void {
  const open = account.disputes.find((one) => one.payment_intent === intentId);
  const { amount } = found(account.intents, intentId);
  const made =
    open ??
    add(account.disputes, {
      ...account.stamp("du"),
      object: "dispute",
      amount,
      payment_intent: intentId,
    });
  made.status = status;
  account.emit(open ? "charge.dispute.closed" : "charge.dispute.created", made);
}
