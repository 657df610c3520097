import { and, asc, desc, eq, isNull, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { openPhoto } from "~/features/assistants/index.server";
import { assistantPhotos, assistants } from "~/features/assistants/tables.server";
import { clients } from "~/features/clients/tables.server";
import { agencyToday, getAgency } from "~/features/settings/index.server";
import type { ClientCtx } from "~/platform/context.server";
import { deriveLineup } from "../lineup/derive-lineup";
import { loadRecordsOf } from "../lineup/load-facts.server";
import { hoursPlacedOn, isActivePlacement, takesHoursOn, wasPlaced } from "../scopes.server";
import { placements } from "../tables.server";
import { hoursInZone } from "./hours-in-zone";

/** The assistants who work for the client, or soon will. Holds on candidates are left out. */
export async function getMyTeam(ctx: ClientCtx) {
  const today = await agencyToday(ctx);
  const ofClient = eq(placements.clientId, ctx.clientId);
  const members = await ctx.db
    .select({
      id: placements.id,
      assistantId: assistants.id,
      name: users.name,
      email: users.email,
      photoId: assistantPhotos.id,
      bio: assistants.bio,
      skills: assistants.skills,
      timeZone: assistants.timeZone,
      workingHours: assistants.workingHours,
      hoursPerWeek: hoursPlacedOn(today),
      startsOn: placements.startsOn,
      endsOn: placements.endsOn,
      isStandIn: sql<boolean>`${placements.coversId} is not null`,
    })
    .from(placements)
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .leftJoin(assistantPhotos, eq(assistantPhotos.assistantId, assistants.id))
    .where(and(ofClient, isActivePlacement, takesHoursOn(today)))
    .orderBy(desc(isNull(placements.coversId)), desc(placements.isLead), asc(placements.startsOn));
  const { absences } = deriveLineup((await loadRecordsOf(ctx, ctx.clientId)).facts);
  const [client] = await ctx.db
    .select({ timeZone: clients.timeZone })
    .from(clients)
    .where(eq(clients.id, ctx.clientId));
  const to = client?.timeZone ?? (await getAgency(ctx)).timeZone;

  return {
    members: members.map(({ workingHours: hours, ...one }) => ({
      ...one,
      // An assistant's email address stays private until the first day.
      email: one.startsOn <= today ? one.email : null,
      workingHours:
        hours && one.timeZone ? hoursInZone(hours, { from: one.timeZone, to }, today) : null,
    })),
    absences: absences.map(({ awayName, ...absence }) => ({ ...absence, assistantName: awayName })),
  };
}

/** The photo of an assistant who is, or has been, placed with the client. */
export async function getTeamPhoto(ctx: ClientCtx, photoId: string): Promise<File> {
  return openPhoto(
    ctx,
    await ctx.db
      .select({ fileId: assistantPhotos.fileId })
      .from(assistantPhotos)
      .innerJoin(placements, eq(placements.assistantId, assistantPhotos.assistantId))
      .where(and(eq(assistantPhotos.id, photoId), eq(placements.clientId, ctx.clientId), wasPlaced))
      .limit(1),
  );
}
