import { Hono } from "hono";
import { receiveStripeEvent } from "~/features/billing/index.server";
import { WEBHOOK_PATH } from "~/features/billing/model";
import type { HttpEnv } from "./env.server";

export function webhookRoutes() {
  return new Hono<HttpEnv>().post(WEBHOOK_PATH, async (c) => {
    // The signature is over the bytes as they came, so they are not parsed first.
    const body = Buffer.from(await c.req.arrayBuffer());
    const ctx = { ...c.var.ctx, actor: null };
    await receiveStripeEvent(ctx, body, c.req.header("stripe-signature") ?? "");
    return c.json({ received: true });
  });
}
