import { and, desc, eq } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { placements } from "~/features/placements/tables.server";
import type { Ctx } from "~/platform/context.server";

/** Those who work for her, or are about to. */
export function listPlacedAssistants(ctx: Ctx, clientId: string) {
  return ctx.db
    .select({
      assistantId: assistants.id,
      userId: users.id,
      name: users.name,
      hoursPerWeek: placements.hoursPerWeek,
      startsOn: placements.startsOn,
      coversId: placements.coversId,
    })
    .from(placements)
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(eq(placements.clientId, clientId), eq(placements.status, "active")))
    .orderBy(desc(placements.isLead), placements.createdAt);
}
