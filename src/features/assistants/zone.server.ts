import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";

/** An assistant's own zone, or the agency's until one is chosen. */
export async function zoneOf(ctx: Ctx, assistant: { timeZone: string | null }): Promise<string> {
  return assistant.timeZone ?? (await getAgency(ctx)).timeZone;
}
