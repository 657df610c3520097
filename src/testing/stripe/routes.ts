// The part of Stripe's API that the product calls. A parameter that is not named here is refused.
import type Stripe from "stripe";
import { z } from "zod";
import { type Account, add, found, Refusal } from "./account";
import { refund } from "./payments";
import { addSubscription, endSubscription, priceOf } from "./subscriptions";

type Handler = (account: Account, params: unknown, id: string) => object;

const { strictObject: only } = z;
const text = z.string();
const whole = z.coerce.number().int();
const flag = z.stringbool();
const metadata = z.record(text, text.max(500)).optional();
const none = z.literal("");

/** Both the names and the values that it accepts are checked against the SDK's own type. */
function takes<Params>() {
  return <Given extends Params>(
      schema: z.ZodType<Given> & (keyof Given extends keyof Params ? unknown : never),
      handle: (account: Account, params: Given, id: string) => object,
    ): Handler =>
    (account, params, id) => {
      const result = schema.safeParse(params);
      if (!result.success) throw new Refusal(z.prettifyError(result.error));
      return handle(account, result.data, id);
    };
}

const takesNothing = (handle: Handler) => takes<object>()(only({}) as z.ZodType<object>, handle);

/** Far fewer than Stripe's hundred, so that a caller who reads only one page is found out. */
const MOST_PER_PAGE = 3;
const paging = { limit: whole.max(100).optional(), starting_after: text.optional() };

type Listed = { id: string; created?: number };

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- it holds the filters to the SDK's names
function lists<Params>(
  filters: (keyof Params & string)[],
  read: (account: Account, id: string) => Listed[],
): Handler {
  const schema = only({
    ...Object.fromEntries(filters.map((name) => [name, z.unknown().optional()])),
    ...paging,
  });
  return takes<object>()(schema as z.ZodType<object>, (account, params, id) => {
    const {
      limit = 10,
      starting_after,
      created,
      ...wanted
    } = params as z.output<typeof schema> & { created?: { gte: string } };
    const matching = read(account, id)
      .filter((thing) => !created || (thing.created ?? 0) >= Number(created.gte))
      .filter((thing) =>
        Object.entries(wanted).every(
          ([name, value]) => value === "all" || String(Reflect.get(thing, name)) === value,
        ),
      );
    const from = matching.findIndex((thing) => thing.id === starting_after) + 1;
    const to = from + Math.min(limit, MOST_PER_PAGE);
    return { object: "list", data: matching.slice(from, to), has_more: to < matching.length };
  });
}

type Collection = { [K in keyof Account]: Account[K] extends Listed[] ? K : never }[keyof Account];
const newest = (name: Collection) => (account: Account) => [...account[name]].reverse();
const gets = (name: Collection) =>
  takesNothing((account, _, id) => found<Listed>(account[name], id));

const recurringPrice = only({
  product: text,
  currency: z.literal("usd"),
  unit_amount: whole.min(0),
  recurring: only({ interval: z.literal("month") }),
});
const taxRates = z.union([none, z.array(text)]).optional();
const noProration = z.literal("none");
const ratesOf = (account: Account, ids: string[] | "" = "") =>
  (ids || []).map((id) => found(account.taxRates, id));

const createSession = takes<Stripe.Checkout.SessionCreateParams>()(
  only({
    mode: z.literal("payment"),
    ui_mode: z.literal("hosted_page"),
    customer: text.optional(),
    customer_creation: z.literal("always").optional(),
    customer_email: z.email().optional(),
    line_items: z.tuple([
      only({
        quantity: whole,
        price_data: only({
          currency: text,
          unit_amount: whole.min(50),
          product_data: only({ name: text }),
        }),
      }),
    ]),
    adaptive_pricing: only({ enabled: flag }).optional(),
    payment_intent_data: only({
      description: text.max(1000),
      metadata,
      setup_future_usage: z.literal("off_session").optional(),
    }),
    custom_text: only({ submit: only({ message: text.max(1200) }) }).optional(),
    success_url: z.url(),
    cancel_url: z.url(),
    metadata,
  }),
  (
    account,
    { line_items: [line], payment_intent_data, adaptive_pricing, custom_text, ...params },
  ) => {
    if (params.customer && (params.customer_email ?? params.customer_creation)) {
      throw new Refusal("You may only specify one of these parameters: customer, customer_email.");
    }
    if (params.customer) found(account.customers, params.customer);
    const stamp = account.stamp("cs_test");
    if (payment_intent_data.setup_future_usage) account.savingSessions.add(stamp.id);
    return add(account.sessions, {
      ...stamp,
      ...params,
      object: "checkout.session",
      status: "open",
      payment_status: "unpaid",
      amount_total: line.quantity * line.price_data.unit_amount,
      url: `${account.url}/hosted/${stamp.id}`,
    });
  },
);

const createSubscription = takes<Stripe.SubscriptionCreateParams>()(
  only({
    customer: text,
    items: z.tuple([only({ price_data: recurringPrice })]),
    default_tax_rates: taxRates,
    billing_cycle_anchor_config: only({
      day_of_month: whole.min(1).max(31),
      hour: whole,
      minute: whole,
      second: whole,
    }),
    proration_behavior: noProration,
    metadata,
  }),
  (account, { customer, items: [{ price_data }], billing_cycle_anchor_config: at, ...params }) => {
    if (!found(account.customers, customer).invoice_settings?.default_payment_method) {
      throw new Refusal("This customer has no attached payment source or default payment method.");
    }
    return addSubscription(account, {
      customer,
      price: priceOf(account, price_data.unit_amount, price_data.product),
      day: at.day_of_month,
      secondOfDay: at.hour * 3600 + at.minute * 60 + at.second,
      default_tax_rates: ratesOf(account, params.default_tax_rates),
      metadata: params.metadata,
    });
  },
);

const updateSubscription = takes<Stripe.SubscriptionUpdateParams>()(
  only({
    items: z
      .tuple([only({ id: text.optional(), price_data: recurringPrice, quantity: whole })])
      .optional(),
    default_tax_rates: taxRates,
    cancel_at_period_end: flag.optional(),
    pause_collection: z.union([none, only({ behavior: z.literal("void") })]).optional(),
    proration_behavior: noProration,
  }),
  (account, { items, default_tax_rates, cancel_at_period_end, pause_collection }, id) => {
    const subscription = found(account.subscriptions, id);
    if (subscription.status === "canceled")
      throw new Refusal("A canceled subscription cannot be updated.");
    const held = subscription.items?.data ?? [];
    for (const { id, price_data } of items ?? []) {
      const item =
        held.find((one) => one.id === id) ?? add(held, { ...held[0], ...account.stamp("si") });
      item.price = priceOf(account, price_data.unit_amount, price_data.product);
    }
    if (default_tax_rates !== undefined)
      subscription.default_tax_rates = ratesOf(account, default_tax_rates);
    if (cancel_at_period_end !== undefined)
      subscription.cancel_at_period_end = cancel_at_period_end;
    if (pause_collection !== undefined) subscription.pause_collection = pause_collection || null;
    account.emit("customer.subscription.updated", subscription);
    return subscription;
  },
);

const feature = only({ enabled: flag });

export const routes: Record<string, Handler> = {
  "GET customers": lists<Stripe.CustomerListParams>([], newest("customers")),
  "POST customers/:id": takes<Stripe.CustomerUpdateParams>()(
    only({ invoice_settings: only({ default_payment_method: text }) }),
    (account, params, id) => Object.assign(found(account.customers, id), params),
  ),
  "POST checkout/sessions": createSession,
  "GET checkout/sessions": lists<Stripe.Checkout.SessionListParams>(
    ["created"],
    newest("sessions"),
  ),
  "GET checkout/sessions/:id": gets("sessions"),
  "POST checkout/sessions/:id/expire": takesNothing((account, _, id) => {
    const session = found(account.sessions, id);
    if (session.status !== "open")
      throw new Refusal("Only an open Checkout Session can be expired.");
    account.emit(
      "checkout.session.expired",
      Object.assign(session, { status: "expired", url: null }),
    );
    return session;
  }),
  "GET payment_intents/:id": gets("intents"),
  "GET charges": lists<Stripe.ChargeListParams>(["customer"], newest("charges")),

  "POST subscriptions": createSubscription,
  "POST subscriptions/:id": updateSubscription,
  "GET subscriptions": lists<Stripe.SubscriptionListParams>(
    ["customer", "status"],
    newest("subscriptions"),
  ),
  "GET subscriptions/:id": gets("subscriptions"),
  "DELETE subscriptions/:id": takesNothing((account, _, id) =>
    endSubscription(account, found(account.subscriptions, id)),
  ),

  "GET invoices": lists<Stripe.InvoiceListParams>(["customer", "created"], newest("invoices")),
  "GET invoices/:id": gets("invoices"),
  "GET invoices/:id/lines": lists(
    [],
    (account, id) => found(account.invoices, id).lines?.data as Listed[],
  ),
  "GET invoice_payments": lists<Stripe.InvoicePaymentListParams>(
    ["invoice"],
    newest("invoicePayments"),
  ),
  "GET invoiceitems": lists<Stripe.InvoiceItemListParams>(["customer"], newest("items")),
  "POST invoiceitems": takes<Stripe.InvoiceItemCreateParams>()(
    only({
      customer: text,
      subscription: text,
      currency: text,
      amount: whole,
      description: text,
      discountable: flag,
      metadata,
    }),
    (account, { subscription, ...params }) => {
      found(account.subscriptions, subscription);
      return add(account.items, {
        ...account.stamp("ii"),
        ...params,
        object: "invoiceitem",
        invoice: null,
      });
    },
  ),
  "DELETE invoiceitems/:id": takesNothing((account, _, id) => {
    account.items.splice(account.items.indexOf(found(account.items, id)), 1);
    return { id, deleted: true };
  }),

  "GET refunds": lists<Stripe.RefundListParams>(["payment_intent", "created"], newest("refunds")),
  "POST refunds": takes<Stripe.RefundCreateParams>()(
    only({ payment_intent: text, amount: whole.min(1), metadata }),
    (account, params) => refund(account, params.payment_intent, params.amount, params.metadata),
  ),
  "GET disputes": lists<Stripe.DisputeListParams>(
    ["payment_intent", "created"],
    newest("disputes"),
  ),
  "GET disputes/:id": gets("disputes"),

  "GET products": lists<Stripe.ProductListParams>(["active"], newest("products")),
  "POST products": takes<Stripe.ProductCreateParams>()(
    only({ name: text, metadata }),
    (account, params) =>
      add(account.products, {
        ...account.stamp("prod"),
        ...params,
        object: "product",
        active: true,
      }),
  ),
  "GET tax_rates": lists<Stripe.TaxRateListParams>(["active"], newest("taxRates")),
  "POST tax_rates": takes<Stripe.TaxRateCreateParams>()(
    only({ display_name: text.max(50), percentage: z.coerce.number(), inclusive: flag, metadata }),
    (account, params) =>
      add(account.taxRates, {
        ...account.stamp("txr"),
        ...params,
        object: "tax_rate",
        active: true,
      }),
  ),
  "GET billing_portal/configurations": lists<Stripe.BillingPortal.ConfigurationListParams>(
    ["active"],
    newest("portals"),
  ),
  "POST billing_portal/configurations": takes<Stripe.BillingPortal.ConfigurationCreateParams>()(
    only({
      features: only({
        invoice_history: feature,
        payment_method_update: feature,
        subscription_cancel: feature,
      }),
      metadata,
    }),
    (account, params) => add(account.portals, { ...account.stamp("bpc"), ...params, active: true }),
  ),
  "POST billing_portal/sessions": takes<Stripe.BillingPortal.SessionCreateParams>()(
    only({ customer: text, configuration: text, return_url: z.url() }),
    (account, params) => {
      found(account.portals, params.configuration);
      return {
        ...account.stamp("bps"),
        ...params,
        url: `${account.url}/hosted/${found(account.customers, params.customer).id}`,
      };
    },
  ),
};
