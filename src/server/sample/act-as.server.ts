import { findActor } from "~/features/accounts/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";

export async function actAs(ctx: Ctx, userId: string): Promise<StaffCtx> {
  const actor = await findActor(ctx, userId);
  if (!actor) throw new Error("This sample person has no role.");
  return { ...ctx, actor };
}
