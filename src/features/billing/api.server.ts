import { and, desc, eq, inArray, ne, notExists } from "drizzle-orm";
import { FEE_SLUG } from "~/features/agreements/model";
import { adminProcedure } from "~/platform/api/procedures.server";
import { byClient } from "~/platform/schemas";
import { stripeKeys } from "./stripe/keys.server";
import { charges, orders } from "./tables.server";

export const billingApi = {
  getStatus: adminProcedure.handler(async ({ context }) => ({
    isStripeConnected: (await stripeKeys(context)) !== null,
  })),
  getBoughtPlan: adminProcedure.input(byClient).handler(async ({ context, input }) => {
    const [order] = await context.db
      .select()
      .from(orders)
      .where(
        and(
          eq(orders.clientId, input.clientId),
          ne(orders.packageSlug, FEE_SLUG),
          inArray(orders.status, ["invoiced", "paid"]),
          notExists(context.db.select().from(charges).where(eq(charges.orderId, orders.id))),
        ),
      )
      .orderBy(desc(orders.placedAt));
    if (!order) return null;
    const { packageSlug, packageName, priceCents, status, answeredAt } = order;
    const payMethod = answeredAt ? ("invoice" as const) : ("stripe" as const);
    return { packageSlug, packageName, priceCents, isPaid: status === "paid", payMethod };
  }),
};
