import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import Stripe from "stripe";
import { add, found, openAccount } from "./account";
import {
  addCustomer,
  addIntent,
  capture,
  clearSession,
  completeSession,
  dispute,
  refund,
} from "./payments";
import { createStandInApp, type Fault, SECRET_KEY, type Traffic } from "./server";
import {
  addSubscription,
  advanceTo,
  collect,
  endSubscription,
  invoiceSubscription,
  priceOf,
} from "./subscriptions";

const WEBHOOK_SECRET = "whsec_standin";

type Receiver = (request: RequestInit) => Promise<Response>;
type Subscriber = { email: string; name?: string; priceCents?: number; since?: string };

/**
 * Stripe's API on a loopback port. Its clock is the real one until it is given `now` or advanced.
 * Events wait until `deliver` is called, so that a test decides their order.
 */
export async function startStripe({ now }: { now?: string } = {}) {
  const account = openAccount(now);
  const traffic: Traffic = { requests: [], fault: null };
  let receiver: Receiver | undefined;

  /** Signs the event as of `signedAt`, in seconds, and posts it. */
  function send(event: object, { signedAt = account.now(), secret = WEBHOOK_SECRET } = {}) {
    const payload = JSON.stringify(event);
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret,
      timestamp: signedAt,
    });
    if (!receiver) throw new Error("Call sendEventsTo first.");
    const headers = { "content-type": "application/json", "stripe-signature": signature };
    return receiver({ method: "POST", headers, body: payload });
  }
  const takeEvents = () => account.events.splice(0);
  async function deliver(events = takeEvents()) {
    for (const event of events) {
      const response = await send(event);
      if (!response.ok)
        throw new Error(`${event.type} got ${response.status}: ${await response.text()}`);
    }
  }

  const app = createStandInApp(account, traffic, async () => receiver && deliver());
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  account.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const sessionAt = (url: string | null) => found(account.sessions, url?.split("/").at(-1));

  return {
    account,
    /** Spread it into an installation's environment. */
    env: {
      STRIPE_API_URL: account.url,
      STRIPE_SECRET_KEY: SECRET_KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    },
    /** Every request so far, such as "GET invoices/in_000012". */
    requests: traffic.requests,
    writes: () => traffic.requests.filter((request) => !request.startsWith("GET")),
    setFault: (fault: Fault | null) => void (traffic.fault = fault),

    sendEventsTo: (to: Receiver) => void (receiver = to),
    send,
    takeEvents,
    deliver,
    advanceTo: (instant: string) => advanceTo(account, Date.parse(instant) / 1000),

    /** What a buyer does at the address that she was sent to. */
    pay: (url: string | null, by: "card" | "bank" = "card") =>
      completeSession(account, sessionAt(url), by),
    clear: (url: string | null, hasCleared: boolean) =>
      clearSession(account, sessionAt(url), hasCleared),
    /** What happens at Stripe without the product asking. */
    refund: (intentId: string, cents: number) => refund(account, intentId, cents),
    dispute: (intentId: string, status: Stripe.Dispute.Status) =>
      dispute(account, intentId, status),
    retry: (invoiceId: string) => collect(account, found(account.invoices, invoiceId)),
    cancel: (id: string) => endSubscription(account, found(account.subscriptions, id)),

    /**
     * A customer from before the product. With `priceCents` she has a monthly subscription that
     * began at `since` and has been paid ever since. It leaves no events waiting.
     */
    addCustomer({ email, name, priceCents, since }: Subscriber) {
      const today = account.now();
      const start = since ? Date.parse(since) / 1000 : today;
      const waiting = takeEvents();
      const subscriptionId = account.during(start, () => {
        const { id: customer } = addCustomer(account, email, name);
        if (!priceCents) return null;
        const product = add(account.products, {
          ...account.stamp("prod"),
          name: "Retainer",
          active: true,
        });
        const price = priceOf(account, priceCents, product.id);
        const day = new Date(start * 1000).getUTCDate();
        const subscription = addSubscription(account, {
          customer,
          price,
          day,
          secondOfDay: start % 86_400,
          metadata: {},
        });
        invoiceSubscription(account, subscription);
        advanceTo(account, today);
        return subscription.id;
      });
      account.events.splice(0, Infinity, ...waiting);
      return { customerId: account.customers.at(-1)?.id ?? "", subscriptionId };
    },
    /** A payment with no invoice, as from a payment link. */
    addPayment: (customerId: string, cents: number) =>
      capture(account, addIntent(account, customerId, cents)),

    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
