import { and, eq } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import type { PayMethod } from "./model";
import { wasMovedIn } from "./scopes.server";
import { agreements } from "./tables.server";

const isMovedIn = (id: string) => and(eq(agreements.id, id), wasMovedIn);

/** Takes back an agreement that was imported. The caller has seen that nothing rests on it. */
export async function removeAgreement(ctx: Ctx, id: string): Promise<void> {
  await ctx.db.delete(agreements).where(isMovedIn(id));
}

/** Only for an agreement that moved in, whose file may have been wrong about the payment method. */
export async function setPayMethod(ctx: Ctx, id: string, payMethod: PayMethod): Promise<void> {
  const [changed] = await ctx.db
    .update(agreements)
    .set({ payMethod })
    .where(isMovedIn(id))
    .returning();
  if (!changed) return;
  await audit(ctx, {
    action: "agreement.pay_method_changed",
    subjectId: changed.clientId,
    details: { payMethod },
  });
}
