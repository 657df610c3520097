import { and, eq, inArray, isNull, not } from "drizzle-orm";
import { agreements } from "~/features/agreements/tables.server";
import type { Ctx } from "~/platform/context.server";
import type { ClientRow } from "./lock-clients.server";
import { clientName, type Stage, type StillBilled } from "./model";

/** Those whose agreement carries on although they are moved to a stage without service. */
export async function findStillBilled(
  ctx: Ctx,
  moved: ClientRow[],
  stage: Stage,
): Promise<StillBilled[]> {
  if (stage !== "paused" && stage !== "churned") return [];
  const ids = moved.map(({ id }) => id);
  const rows = await ctx.db
    .select({ clientId: agreements.clientId })
    .from(agreements)
    .where(
      and(
        inArray(agreements.clientId, ids),
        eq(agreements.status, "accepted"),
        stage === "paused" ? not(agreements.isMarkedPaused) : isNull(agreements.endsOn),
      ),
    );
  const billed = new Set(rows.map(({ clientId }) => clientId));
  return moved
    .filter(({ id }) => billed.has(id))
    .map((client) => ({ id: client.id, name: clientName(client), stage }));
}
