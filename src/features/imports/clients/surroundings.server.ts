import { findClients } from "~/features/clients/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import type { Surroundings } from "./plan-clients.server";

export async function surroundingsOf(ctx: Ctx): Promise<Surroundings> {
  const { timeZone } = await getAgency(ctx);
  return { find: (clues) => findClients(ctx, clues), timeZone, now: ctx.clock.now() };
}
