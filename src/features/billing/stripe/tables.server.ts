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
import type { Line } from "../model";
import { invoices, orders } from "../tables.server";
import { attemptStatuses, checkoutStatuses, type Decision } from "./model";

export const stripeAccount = pgTable(
  "stripe_account",
  {
    id: boolean().primaryKey().default(true),
    encryptedKey: text(),
    encryptedWebhookSecret: text(),
    lastEventAt: instant(),
    reconciledAt: instant(),
    /** How many of this database's restores have been compared with Stripe. */
    restoresChecked: integer().notNull().default(0),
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
  {
    id: text().primaryKey(),
    clientId: clientId(),
    linkedAt: instant().notNull(),
    /** When it turned out to be deleted, or to belong to other keys. */
    goneAt: instant(),
  },
  (table) => [index().on(table.clientId)],
);

/** One visit to Stripe's hosted page, to pay for an order or an invoice, or to save a card for an agreement. */
export const checkouts = pgTable(
  "checkouts",
  {
    id: id(),
    clientId: clientId(),
    orderId: uuid().references(() => orders.id, { onDelete: "cascade" }),
    invoiceId: uuid().references(() => invoices.id),
    agreementId: uuid().references(() => agreements.id, { onDelete: "cascade" }),
    amountCents: integer().notNull(),
    status: text({ enum: checkoutStatuses }).notNull(),
    sessionId: text().unique(),
    /** What the page says about saving the payment method. Null if it saves none. */
    consentText: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    check("checkouts_status", isOneOf(table.status, checkoutStatuses)),
    check(
      "checkouts_pay_one_thing",
      sql`num_nonnulls(${table.orderId}, ${table.invoiceId}, ${table.agreementId}) = 1`,
    ),
    uniqueIndex("checkouts_one_at_a_time")
      .on(sql`coalesce(${table.orderId}, ${table.invoiceId}, ${table.agreementId})`)
      .where(sql`${table.status} in ('open', 'processing')`),
    index().on(table.clientId),
    index().on(table.orderId),
  ],
);

/** A client's permission to charge one payment method, in the words that the client saw. */
export const consents = pgTable(
  "consents",
  {
    id: id(),
    clientId: clientId(),
    /** Null while it waits, with a plan that was bought on the website, for an agreement. */
    agreementId: uuid().references(() => agreements.id, { onDelete: "cascade" }),
    orderId: uuid().references(() => orders.id, { onDelete: "set null" }),
    customerId: text().notNull(),
    paymentMethodId: text().notNull(),
    /** "Visa ending in 4242", where Stripe said. */
    label: text(),
    text: text().notNull(),
    coversLastInvoice: boolean().notNull(),
    givenAt: instant().notNull(),
    endedAt: instant(),
    /** Set from its end until Stripe has been told to forget the payment method. */
    isToDetach: boolean().notNull().default(false),
  },
  (table) => [
    uniqueIndex("consents_one_standing")
      .on(table.agreementId)
      .where(sql`${table.endedAt} is null`),
    index().on(table.clientId),
    index().on(table.agreementId),
    index().on(table.orderId),
  ],
);

/** One try at charging a saved payment method. It is written before Stripe is asked to confirm. */
export const chargeAttempts = pgTable(
  "charge_attempts",
  {
    /** Stripe's PaymentIntent. */
    id: text().primaryKey(),
    clientId: clientId(),
    invoiceId: uuid()
      .notNull()
      .references(() => invoices.id),
    consentId: uuid()
      .notNull()
      .references(() => consents.id, { onDelete: "cascade" }),
    amountCents: integer().notNull(),
    status: text({ enum: attemptStatuses }).notNull(),
    /** Stripe's message for the cardholder. */
    reason: text(),
    needsAuthentication: boolean().notNull().default(false),
    /** After a decline: whether Stripe allows another try with the same payment method. */
    canRetry: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [
    check("charge_attempts_status", isOneOf(table.status, attemptStatuses)),
    uniqueIndex("charge_attempts_one_at_a_time")
      .on(table.invoiceId)
      .where(sql`${table.status} in ('pending', 'processing')`),
    index().on(table.clientId),
    index().on(table.invoiceId),
    index().on(table.consentId),
  ],
);

/** A Stripe subscription that billed an agreement before the ledger did. We create none. */
export const subscriptions = pgTable(
  "subscriptions",
  {
    id: id(),
    /** Both are null once the client is erased, and the row stays so that Stripe is told to stop. */
    clientId: uuid().references(() => clients.id),
    agreementId: uuid().references(() => agreements.id, { onDelete: "cascade" }),
    /** The payment that it was started from. Null on one that was adopted. */
    checkoutId: uuid()
      .unique()
      .references(() => checkouts.id, { onDelete: "set null" }),
    customerId: text().notNull(),
    /** Null if Stripe never answered the request to start it. */
    stripeId: text().unique(),
    /** It billed from the first of these days until the eve of the second, which the hand-over sets. */
    billsFrom: date().notNull(),
    billsBefore: date(),
    /** It billed no period that begins from the first of these days and before the second. */
    heldFrom: date(),
    heldUntil: date(),
    createdAt: instant().notNull(),
    /** When it was last compared with the agreement, and whether it then differed. */
    comparedAt: instant(),
    needsReview: boolean().notNull().default(false),
    decision: jsonb().$type<Decision>(),
    /** From then on the ledger bills the agreement. */
    handedOverAt: instant(),
    /** Pending items of the agency's own, written down before they are deleted in Stripe. */
    leftovers: jsonb().$type<Record<string, Line>>().notNull().default({}),
    /** When nothing of it was left to collect in Stripe. */
    clearedAt: instant(),
  },
  (table) => [index().on(table.clientId), index().on(table.agreementId)],
);
