import {
  mergeProfiles,
  unlinkInvoices,
  unlinkPayments,
  unlinkSubscriptions,
} from "~/features/billing/index.server";
import { checkouts, stripeCustomers, subscriptions } from "~/features/billing/stripe/tables.server";
import {
  billingProfiles,
  invoices,
  orders,
  paymentProblems,
  payments,
} from "~/features/billing/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

export const billingRules: ClientDataRule[] = [
  { ...followsClient(subscriptions), erase: unlinkSubscriptions },
  followsClient(checkouts),
  followsClient(stripeCustomers),
  followsClient(paymentProblems),
  followsClient(orders),
  { ...followsClient(payments), erase: unlinkPayments },
  { ...followsClient(invoices), erase: unlinkInvoices },
  { ...followsClient(billingProfiles), merge: mergeProfiles },
];
