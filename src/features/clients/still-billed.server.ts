import { and, inArray, not } from "drizzle-orm";
import {
  hasFirstDay,
  hasNoLastDay,
  isPausedDuring,
  isRunningAgreement,
} from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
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
        isRunningAgreement,
        hasFirstDay,
        stage === "paused" ? not(isPausedDuring(await agencyToday(ctx))) : hasNoLastDay,
      ),
    );
  const billed = new Set(rows.map(({ clientId }) => clientId));
  return moved
    .filter(({ id }) => billed.has(id))
    .map((client) => ({ id: client.id, name: clientName(client), stage }));
}
