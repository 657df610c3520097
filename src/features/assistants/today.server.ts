import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { dateIn } from "~/platform/time/format";

/** The date at the agency, by which placements begin and end. */
export async function agencyToday(ctx: Ctx): Promise<string> {
  return dateIn(ctx.clock.now(), (await getAgency(ctx)).timeZone);
}

/** Her own zone, or the agency's until she has chosen one. */
export async function zoneOf(ctx: Ctx, assistant: { timeZone: string | null }): Promise<string> {
  return assistant.timeZone ?? (await getAgency(ctx)).timeZone;
}
