import { and, eq, not, type SQL } from "drizzle-orm";
import { isRunningAgreement } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { advanceStage } from "~/features/clients/index.server";
import { stages } from "~/features/clients/model";
import { isInStage, wasMovedToSince } from "~/features/clients/scopes.server";
import { clients } from "~/features/clients/tables.server";
import { lastingOf } from "~/features/placements/model";
import type { Ctx } from "~/platform/context.server";
import { lockStanding } from "../search/lock-search.server";
import { openChecklist } from "./checklist.server";

/** Clients who have accepted a plan and have not been active since. A stage set by hand stands. */
export function findStarting(ctx: Ctx, condition: SQL) {
  return ctx.db
    .select({ clientId: clients.id })
    .from(agreements)
    .innerJoin(clients, eq(clients.id, agreements.clientId))
    .where(
      and(
        isRunningAgreement,
        isInStage(...stages.slice(0, stages.indexOf("active"))),
        not(wasMovedToSince("active", agreements.acceptedAt)),
        condition,
      ),
    );
}

/** The stage is Onboarding once the client has accepted, and Active once both plan and assistant have begun. */
export async function followStage(ctx: Ctx, clientId: string): Promise<void> {
  const { team, today, agreement } = await lockStanding(ctx, clientId);
  const [starting] = await findStarting(ctx, eq(clients.id, clientId));
  if (!starting || !agreement) return;
  const own = lastingOf(team);
  await advanceStage(ctx, clientId, "onboarding");
  for (const { id } of own) await openChecklist(ctx, id, { isHandover: false });
  if (agreement.startsOn <= today && own.some((one) => !one.isUpcoming && !one.isPaused)) {
    await advanceStage(ctx, clientId, "active");
  }
}
