// Subscriptions over time: their renewals, their invoices and the collection of those.
import { addMonths } from "~/platform/time/dates";
import { type Account, add, found, type Invoice, type Subscription } from "./account";
import { addIntent, capture } from "./payments";

/** The first moment after `after` that falls on that day of a month, at that many seconds past midnight UTC. */
function nextAnchor(after: number, day: number, secondOfDay: number): number {
  const date = new Date(after * 1000).toISOString().slice(0, 10);
  const inMonth = (months: number) => Date.parse(addMonths(date, months, day)) / 1000 + secondOfDay;
  return inMonth(0) > after ? inMonth(0) : inMonth(1);
}

export function priceOf(account: Account, unit_amount: number, product: string) {
  const recurring = { interval: "month", interval_count: 1 } as const;
  return {
    ...account.stamp("price"),
    object: "price",
    currency: "usd",
    unit_amount,
    product,
    recurring,
  } as const;
}

type NewSubscription = Pick<Subscription, "metadata" | "default_tax_rates"> & {
  customer: string;
  price: ReturnType<typeof priceOf>;
  day: number;
  secondOfDay: number;
};

export function addSubscription(
  account: Account,
  { price, day, secondOfDay, ...rest }: NewSubscription,
) {
  const anchor = nextAnchor(account.now(), day, secondOfDay);
  const item = {
    ...account.stamp("si"),
    price,
    quantity: 1,
    current_period_start: account.now(),
    current_period_end: anchor,
  };
  const subscription = add(account.subscriptions, {
    ...account.stamp("sub"),
    ...rest,
    object: "subscription",
    status: "active",
    currency: "usd",
    billing_cycle_anchor: anchor,
    billing_cycle_anchor_config: { day_of_month: day },
    cancel_at: null,
    cancel_at_period_end: false,
    ended_at: null,
    pause_collection: null,
    schedule: null,
    items: { object: "list", data: [item] },
  });
  account.emit("customer.subscription.created", subscription);
  return subscription;
}

export function endSubscription(account: Account, subscription: Subscription): Subscription {
  Object.assign(subscription, { status: "canceled", ended_at: account.now() });
  account.emit("customer.subscription.deleted", subscription);
  return subscription;
}

/** Tries her card for an open invoice. */
export function collect(account: Account, invoice: Invoice): void {
  const payment = account.invoicePayments.find((one) => one.invoice === invoice.id);
  const subscription = found(
    account.subscriptions,
    invoice.parent?.subscription_details?.subscription,
  );
  const isDeclined =
    payment && account.declining.has(found(account.customers, invoice.customer).id);
  invoice.attempt_count++;
  if (!isDeclined) {
    if (payment) {
      capture(account, found(account.intents, payment.payment?.payment_intent));
      Object.assign(payment, {
        status: "paid",
        amount_paid: invoice.total,
        status_transitions: { paid_at: account.now() },
      });
    }
    Object.assign(invoice, { status: "paid", amount_remaining: 0 });
  }
  if (subscription.status !== "canceled") subscription.status = isDeclined ? "past_due" : "active";
  account.emit(isDeclined ? "invoice.payment_failed" : "invoice.paid", invoice);
  account.emit("customer.subscription.updated", subscription);
}

function linesFor(account: Account, subscription: Subscription, invoiceId: string) {
  const percentage = subscription.default_tax_rates?.[0]?.percentage ?? 0;
  const line = (amount: number, description: string | null | undefined) => {
    const tax = Math.sign(amount) * Math.round((Math.abs(amount) * percentage) / 100);
    const taxes = percentage ? [{ amount: tax, tax_behavior: "exclusive" as const }] : [];
    return {
      id: account.stamp("il").id,
      object: "line_item" as const,
      amount,
      description,
      taxes,
      tax,
    };
  };
  const pending = account.items.filter(
    (item) => !item.invoice && item.customer === subscription.customer,
  );
  for (const item of pending) item.invoice = invoiceId;
  return [
    ...pending.map((item) => ({
      ...line(item.amount, item.description),
      period: { start: item.created, end: item.created },
      parent: { invoice_item_details: { invoice_item: item.id }, subscription_item_details: null },
    })),
    ...(subscription.items?.data ?? []).map(
      ({ price, current_period_start: start, current_period_end: end }) => ({
        ...line(price?.unit_amount ?? 0, `1 × ${found(account.products, price?.product).name}`),
        period: { start, end },
        parent: { invoice_item_details: null, subscription_item_details: { proration: false } },
      }),
    ),
  ];
}

export function invoiceSubscription(account: Account, subscription: Subscription): void {
  const stamp = account.stamp("in");
  const { id: customer } = found(account.customers, subscription.customer);
  const data = linesFor(account, subscription, stamp.id);
  const subtotal = data.reduce((sum, { amount }) => sum + amount, 0);
  const tax = data.reduce((sum, line) => sum + line.tax, 0);
  const total = subtotal + tax;
  const invoice = add(account.invoices, {
    ...stamp,
    object: "invoice",
    number: `STR-${String(account.invoices.length + 1).padStart(4, "0")}`,
    status: "open",
    billing_reason: "subscription_cycle",
    currency: "usd",
    customer,
    description: null,
    due_date: null,
    subtotal,
    total,
    total_taxes: [{ amount: tax, tax_behavior: "exclusive" }],
    amount_remaining: total,
    attempt_count: 0,
    hosted_invoice_url: `${account.url}/hosted/${stamp.id}`,
    lines: { object: "list", data },
    parent: {
      type: "subscription_details",
      subscription_details: { subscription: subscription.id },
    },
    status_transitions: { finalized_at: stamp.created },
  });
  account.emit("invoice.finalized", invoice);
  if (subscription.pause_collection) {
    invoice.status = "void";
    account.emit("invoice.voided", invoice);
    return;
  }
  if (total > 0) {
    add(account.invoicePayments, {
      ...account.stamp("inpay"),
      object: "invoice_payment",
      invoice: invoice.id,
      status: "open",
      amount_paid: null,
      payment: { type: "payment_intent", payment_intent: addIntent(account, customer, total).id },
      status_transitions: { paid_at: null },
    });
  }
  collect(account, invoice);
}

const renewalOf = (subscription: Subscription) =>
  subscription.items?.data?.[0]?.current_period_end ?? Infinity;

function renew(account: Account, subscription: Subscription): void {
  if (subscription.cancel_at_period_end) return void endSubscription(account, subscription);
  const start = renewalOf(subscription);
  const day = subscription.billing_cycle_anchor_config?.day_of_month ?? 1;
  for (const item of subscription.items?.data ?? []) {
    Object.assign(item, {
      current_period_start: start,
      current_period_end: nextAnchor(start, day, start % 86_400),
    });
  }
  invoiceSubscription(account, subscription);
}

/** Moves the account's clock, and renews each subscription at its own moment on the way. */
export function advanceTo(account: Account, seconds: number): void {
  for (;;) {
    const [next] = account.subscriptions
      .filter((one) => one.status !== "canceled" && renewalOf(one) <= seconds)
      .sort((a, b) => renewalOf(a) - renewalOf(b));
    if (!next) break;
    account.setNow(renewalOf(next));
    renew(account, next);
  }
  account.setNow(seconds);
}
