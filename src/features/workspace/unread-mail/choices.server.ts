import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { unreadMailChoices } from "../tables.server";
import { startingMailChoice } from "./model";
import { afterQuietHours } from "./timing.server";

/** When mail may next reach that person, given the quiet hours. Null if the person chose no mail. */
export async function mailTimeFor(ctx: Ctx, personId: string, timeZone: string) {
  const [choice = startingMailChoice] = await ctx.db
    .select()
    .from(unreadMailChoices)
    .where(eq(unreadMailChoices.personId, personId));
  return choice.pace === "none" ? null : afterQuietHours(choice, timeZone, ctx.clock.now());
}
