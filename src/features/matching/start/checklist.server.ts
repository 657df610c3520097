import { and, asc, eq, type SQL, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { requireMyAssistant } from "~/features/assistants/index.server";
import { assistants } from "~/features/assistants/tables.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { isCurrentOn, takesHoursOn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { may } from "~/platform/permissions";
import { onboardingSteps } from "../tables.server";

const firstSteps = [
  "Hold the onboarding call",
  "Agree on working hours and how to keep in touch",
  "Get access to the client’s inbox, calendar and tools",
  "Write the client’s goals and preferences in the handbook",
  "Add the first week’s tasks",
];

const handoverSteps = [
  "Hold the introduction call",
  "Read the handbook and the open tasks",
  "Get access to the client’s inbox, calendar and tools",
  "Have the former assistant’s access to those tools removed",
  "Agree on working hours and how to keep in touch",
];

export async function openChecklist(ctx: Ctx, placementId: string, kind: { isHandover: boolean }) {
  const titles = kind.isHandover ? handoverSteps : firstSteps;
  await ctx.db
    .insert(onboardingSteps)
    .values(titles.map((title, position) => ({ placementId, position, title })))
    .onConflictDoNothing();
}

/** The checklists of placements that have not ended, including those that have yet to begin. */
export async function listChecklists(ctx: Ctx, of: { clientId: string } | { assistantId: string }) {
  const whose: SQL =
    "clientId" in of
      ? eq(placements.clientId, of.clientId)
      : eq(placements.assistantId, of.assistantId);
  const { id, title, doneAt, doneByName } = onboardingSteps;
  const { firstName, lastName, businessName } = clients;
  const today = await agencyToday(ctx);
  const rows = await ctx.db
    .select({
      step: { id, title, doneAt, doneByName },
      client: { firstName, lastName, businessName },
      placementId: placements.id,
      clientId: placements.clientId,
      hasAccess: sql<boolean>`${isCurrentOn(today)}`,
      startsOn: placements.startsOn,
      assistantName: users.name,
    })
    .from(onboardingSteps)
    .innerJoin(placements, eq(placements.id, onboardingSteps.placementId))
    .innerJoin(clients, eq(clients.id, placements.clientId))
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(whose, takesHoursOn(today)))
    .orderBy(asc(placements.startsOn), asc(placements.id), asc(onboardingSteps.position));

  return rows
    .filter((row, place) => row.placementId !== rows[place - 1]?.placementId)
    .map(({ placementId, clientId, hasAccess, startsOn, assistantName, client }) => ({
      ...{ placementId, clientId, hasAccess, startsOn, assistantName },
      clientName: clientName(client),
      steps: rows.filter((row) => row.placementId === placementId).map(({ step }) => step),
    }));
}

/**
 * An admin may check off any step. Assistants may check off only the steps of their own placements.
 */
export async function setStepDone(ctx: StaffCtx, id: string, isDone: boolean): Promise<void> {
  const me = may(ctx.actor, "clients") ? undefined : await requireMyAssistant(ctx);
  foundRow(
    await ctx.db
      .select({ id: onboardingSteps.id })
      .from(onboardingSteps)
      .innerJoin(placements, eq(placements.id, onboardingSteps.placementId))
      .where(
        and(
          eq(onboardingSteps.id, id),
          takesHoursOn(await agencyToday(ctx)),
          me && eq(placements.assistantId, me.id),
        ),
      ),
    "Step not found",
  );
  await ctx.db
    .update(onboardingSteps)
    .set({ doneAt: isDone ? ctx.clock.now() : null, doneByName: isDone ? ctx.actor.name : null })
    .where(eq(onboardingSteps.id, id));
}
