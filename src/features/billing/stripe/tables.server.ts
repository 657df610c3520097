import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { agreements } from "~/features/agreements/tables.server";
import { clientId, clients } from "~/features/clients/tables.server";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import { invoices, orders } from "../tables.server";
import { checkoutStatuses, type Instructions } from "./model";

export const stripeAccount = pgTable(
  "stripe_account",
  {
    id: boolean().primaryKey().default(true),
    encryptedKey: text(),
    encryptedWebhookSecret: text(),
    lastEventAt: instant(),
    reconciledAt: instant(),
  },
  (table) => [check("stripe_account_is_one_row", sql`${table.id}`)],
);

/** Written before Stripe is asked to create something, so that a retry looks for it first. */
export const stripeIntents = pgTable("stripe_intents", {
  key: text().primaryKey(),
  /** Stripe replays a failure for the same idempotency key, so each failure needs a new one. */
  failures: integer().notNull().default(0),
  stripeId: text(),
  createdAt: instant().notNull(),
});

export const stripeEvents = pgTable("stripe_events", {
  id: text().primaryKey(),
  receivedAt: instant().notNull(),
});

/** A client has several after a merge, or after buying on the public site twice. */
export const stripeCustomers = pgTable(
  "stripe_customers",
  { id: text().primaryKey(), clientId: clientId(), linkedAt: instant().notNull() },
  (table) => [index().on(table.clientId)],
);

/** One visit to Stripe's hosted page, to pay for an order or to pay one of our invoices. */
export const checkouts = pgTable(
  "checkouts",
  {
    id: id(),
    clientId: clientId(),
    orderId: uuid().references(() => orders.id, { onDelete: "cascade" }),
    invoiceId: uuid().references(() => invoices.id),
    amountCents: integer().notNull(),
    status: text({ enum: checkoutStatuses }).notNull(),
    sessionId: text().unique(),
    /** What she paid with, where she agreed that it pays the months that follow. */
    customerId: text(),
    paymentMethodId: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    check("checkouts_status", isOneOf(table.status, checkoutStatuses)),
    check("checkouts_pay_one_thing", sql`num_nonnulls(${table.orderId}, ${table.invoiceId}) = 1`),
    uniqueIndex("checkouts_one_at_a_time")
      .on(sql`coalesce(${table.orderId}, ${table.invoiceId})`)
      .where(sql`${table.status} in ('open', 'processing')`),
    index().on(table.clientId),
    index().on(table.orderId),
  ],
);

export const subscriptions = pgTable(
  "subscriptions",
  {
    id: id(),
    /** Both are null once she is erased, and the row stays so that Stripe is told to stop. */
    clientId: uuid().references(() => clients.id),
    agreementId: uuid().references(() => agreements.id, { onDelete: "cascade" }),
    /** The payment whose card it charges. Null on one that was adopted. */
    checkoutId: uuid()
      .unique()
      .references(() => checkouts.id, { onDelete: "set null" }),
    customerId: text().notNull(),
    /** Null until Stripe has answered. */
    stripeId: text().unique(),
    /** The first day that it bills for. */
    billsFrom: date().notNull(),
    /** What we last asked of it. Stripe is written to only when the agreement asks for another. */
    instructions: jsonb().$type<Instructions>().notNull(),
    /** It bills no period that begins from the first of these days and before the second. */
    heldFrom: date(),
    heldUntil: date(),
    /** On an adopted one, the agreement's price then. Stripe's own amount stands for that price. */
    adoptedPriceCents: integer(),
    createdAt: instant().notNull(),

    // As Stripe last reported it.
    status: text().notNull(),
    priceCents: integer().notNull(),
    renewsAt: instant(),
    cancelsAt: instant(),
    endedAt: instant(),
    mirroredAt: instant(),
  },
  (table) => [
    uniqueIndex("subscriptions_one_live")
      .on(table.agreementId)
      .where(sql`${table.endedAt} is null`),
    index().on(table.clientId),
    index().on(table.agreementId),
  ],
);
