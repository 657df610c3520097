import { and, isNull, not } from "drizzle-orm";
import {
  type Agreement,
  findCurrentAgreement,
  loadRunningAgreements,
  setPayMethod,
} from "~/features/agreements/index.server";
import { billingMonthOf, termsOn } from "~/features/agreements/schedule";
import { adoptStripeCustomer, listStripeCustomers } from "~/features/billing/index.server";
import { isVoidInvoice } from "~/features/billing/scopes.server";
import { stripeCustomers, subscriptions } from "~/features/billing/stripe/tables.server";
import { invoices } from "~/features/billing/tables.server";
import { clientName } from "~/features/clients/model";
import { clientEmails, clients } from "~/features/clients/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { formatPrice } from "~/platform/money";
import { dateIn } from "~/platform/time/format";

type Customer = Awaited<ReturnType<typeof listStripeCustomers>>[number];
type Terms = { priceCents: number; renewsOn: string; status: string; isEnding: boolean };

const addressOf = ({ email }: Customer) => email?.trim().toLowerCase() ?? "";

async function loadOurSide(ctx: Ctx, customers: Customer[]) {
  const { db } = ctx;
  const links = await db.select().from(stripeCustomers);
  const addresses = await db
    .select()
    .from(clientEmails)
    .where(isAnyOf(clientEmails.address, customers.map(addressOf)));
  const running = await loadRunningAgreements(ctx);
  const clientIds = [...links, ...addresses, ...running].map(({ clientId }) => clientId);
  const { id, firstName, lastName, businessName } = clients;
  const people = await db
    .select({ id, firstName, lastName, businessName })
    .from(clients)
    .where(isAnyOf(id, clientIds));
  const invoiced = await db
    .selectDistinct({ id: invoices.agreementId })
    .from(invoices)
    .where(and(isNull(invoices.stripeId), not(isVoidInvoice)));
  const held = await db.select().from(subscriptions);
  return {
    linked: new Map(links.map((link) => [link.id, link.clientId])),
    byAddress: new Map(addresses.map(({ address, clientId }) => [address, clientId])),
    agreementOf: new Map(running.map((agreement) => [agreement.clientId, agreement])),
    nameOf: new Map(people.map((person) => [person.id, clientName(person)])),
    invoicedIds: new Set(invoiced.map((row) => row.id)),
    knownIds: new Set(held.map(({ stripeId }) => stripeId)),
    subscribedIds: new Set(held.filter(({ endedAt }) => !endedAt).map(({ clientId }) => clientId)),
  };
}

/** Lists where Stripe and the client's agreement differ. No difference prevents adoption. */
function differences(terms: Terms, agreement: Agreement, wasInvoiced: boolean): string[] {
  const { priceCents } = termsOn(agreement, terms.renewsOn);
  const isSameDay =
    billingMonthOf(agreement.billingDay, terms.renewsOn).startsOn === terms.renewsOn;
  return [
    terms.priceCents !== priceCents &&
      `The agreement’s price is ${formatPrice(priceCents)}. Stripe will keep charging its own price.`,
    !isSameDay &&
      `The agreement’s billing day is ${agreement.billingDay}. Stripe will keep its own billing day.`,
    wasInvoiced
      ? "Alongside has already invoiced this client. Void any invoice for a month that Stripe charged."
      : agreement.payMethod === "invoice" &&
        "This client is set to pay by invoice. Adopting this subscription stops those invoices.",
    terms.isEnding && "This subscription is set to end in Stripe.",
    !["active", "trialing"].includes(terms.status) &&
      `This subscription is ${terms.status.replaceAll("_", " ")} in Stripe.`,
  ].filter((warning) => typeof warning === "string");
}

/**
 * Pairs each Stripe customer with the client who has that email, and says what adoption would do.
 */
export async function reviewStripe(ctx: Ctx) {
  const customers = await listStripeCustomers(ctx);
  const ours = await loadOurSide(ctx, customers);
  const { timeZone } = await getAgency(ctx);
  const clientOf = (customer: Customer) =>
    ours.linked.get(customer.id) ?? ours.byAddress.get(addressOf(customer));
  const subscribers = customers.flatMap((customer) =>
    customer.subscriptions.map(() => clientOf(customer)),
  );

  function problemOf(customer: Customer, clientId: string | undefined) {
    const [first, second] = customer.subscriptions;
    if (!first) return null;
    if (
      second ||
      (clientId && subscribers.indexOf(clientId) !== subscribers.lastIndexOf(clientId))
    ) {
      return "This client has more than one subscription. Cancel all but one in Stripe.";
    }
    if (clientId && !ours.agreementOf.has(clientId))
      return "This client has no running agreement. Import it first.";
    return first.problem;
  }

  // A customer who is nobody here and pays nothing now is only counted.
  const relevant = customers.filter((one) => clientOf(one) ?? one.subscriptions.length > 0);
  const rows = relevant.map((customer) => {
    const clientId = clientOf(customer);
    const [remote] = customer.subscriptions;
    const subscription = remote && {
      priceCents: remote.priceCents,
      renewsOn: dateIn(remote.renewsAt, timeZone),
      status: remote.status,
      isEnding: remote.cancelsAt !== null,
    };
    const isAdopted =
      ours.linked.has(customer.id) &&
      customer.subscriptions.every(({ id }) => ours.knownIds.has(id));
    const agreement = isAdopted ? undefined : ours.agreementOf.get(clientId ?? "");
    return {
      customerId: customer.id,
      name: customer.name,
      email: customer.email,
      client: clientId ? { id: clientId, name: ours.nameOf.get(clientId) ?? "" } : null,
      subscription: subscription ?? null,
      isAdopted,
      problem: isAdopted ? null : problemOf(customer, clientId),
      warnings:
        subscription && agreement
          ? differences(subscription, agreement, ours.invoicedIds.has(agreement.id))
          : [],
    };
  });

  const byName = (a: { name: string } | null, b: { name: string } | null) =>
    (a?.name ?? "").localeCompare(b?.name ?? "");
  const taken = new Set([...subscribers, ...ours.subscribedIds]);
  return {
    rows: rows.sort((a, b) => byName(a.client, b.client)),
    strangerCount: customers.length - relevant.length,
    /** Whom a subscription under another address can be given to. */
    freeClients: [...ours.agreementOf.keys()]
      .filter((id) => !taken.has(id))
      .map((id) => ({ id, name: ours.nameOf.get(id) ?? "" }))
      .sort(byName),
  };
}

export async function adopt(ctx: Ctx, adoption: { clientId: string; customerId: string }) {
  const { subscriptionId } = await adoptStripeCustomer(ctx, adoption);
  const agreement = subscriptionId ? await findCurrentAgreement(ctx, adoption.clientId) : undefined;
  if (agreement?.payMethod === "invoice") await setPayMethod(ctx, agreement.id, "stripe");
}
