import { and, eq } from "drizzle-orm";
import { wasSigned } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { wasPlaced } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { ClientCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { dateIn } from "~/platform/time/format";
import { clients } from "../tables.server";
import { colleagues } from "./tables.server";

export async function getMe(ctx: ClientCtx) {
  const { db, clientId } = ctx;
  const { id, firstName, lastName, timeZone } = clients;
  const me = foundRow(
    await db.select({ id, firstName, lastName, timeZone }).from(clients).where(eq(id, clientId)),
    "Client not found",
  );
  const [colleague = null] = ctx.colleague
    ? await db.select().from(colleagues).where(eq(colleagues.id, ctx.colleague.id))
    : [];
  const agency = await getAgency(ctx);
  const accepted = and(eq(agreements.clientId, clientId), wasSigned);
  const placed = and(eq(placements.clientId, clientId), wasPlaced);
  return {
    ...me,
    colleague,
    timeZone: colleague?.timeZone ?? me.timeZone ?? agency.timeZone,
    isZoneKnown: me.timeZone !== null,
    today: dateIn(ctx.clock.now(), agency.timeZone),
    hasJoined: (await db.$count(agreements, accepted)) + (await db.$count(placements, placed)) > 0,
  };
}
