import { and, eq, isNotNull, ne } from "drizzle-orm";
import { agreements } from "~/features/agreements/tables.server";
import { placements } from "~/features/placements/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { ClientCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { dateIn } from "~/platform/time/format";
import { clients } from "../tables.server";

export async function getMe(ctx: ClientCtx) {
  const { db, clientId } = ctx;
  const { id, firstName, lastName, timeZone } = clients;
  const me = foundRow(
    await db.select({ id, firstName, lastName, timeZone }).from(clients).where(eq(id, clientId)),
    "Client not found",
  );
  const agency = await getAgency(ctx);
  const accepted = and(eq(agreements.clientId, clientId), isNotNull(agreements.acceptedAt));
  const placed = and(eq(placements.clientId, clientId), ne(placements.status, "held"));
  return {
    ...me,
    timeZone: me.timeZone ?? agency.timeZone,
    today: dateIn(ctx.clock.now(), agency.timeZone),
    hasJoined: (await db.$count(agreements, accepted)) + (await db.$count(placements, placed)) > 0,
  };
}
