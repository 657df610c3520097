import { eq } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { requireMyAssistant } from "~/features/assistants/index.server";
import { assistants } from "~/features/assistants/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { badInput } from "~/platform/errors";
import { may } from "~/platform/permissions";
import { dateIn } from "~/platform/time/format";

/** An admin says whose time is meant. For an assistant it is always the assistant's own. */
export async function whoseTime(ctx: StaffCtx, assistantId: string | null): Promise<string> {
  if (!may(ctx.actor, "hours")) return (await requireMyAssistant(ctx)).id;
  if (!assistantId) throw badInput({ assistantId: "Choose an assistant" });
  return assistantId;
}

/** An assistant, with the two calendars by which her time is counted. */
export async function getWorker(ctx: Ctx, id: string) {
  const { timeZone, ...worker } = foundRow(
    await ctx.db
      .select({
        id: assistants.id,
        userId: users.id,
        name: users.name,
        email: users.email,
        status: assistants.status,
        timeZone: assistants.timeZone,
      })
      .from(assistants)
      .innerJoin(users, eq(users.id, assistants.userId))
      .where(eq(assistants.id, id)),
    "VA not found",
  );
  const agency = (await getAgency(ctx)).timeZone;
  const zones = { agency, assistant: timeZone ?? agency };
  const now = ctx.clock.now();
  return {
    ...worker,
    zones,
    today: dateIn(now, zones.assistant),
    agencyToday: dateIn(now, agency),
  };
}

export type Worker = Awaited<ReturnType<typeof getWorker>>;

/** Every change to an assistant's time starts here, so that they take turns. */
export async function lockWorker(ctx: Ctx, id: string): Promise<Worker> {
  await ctx.db
    .select({ id: assistants.id })
    .from(assistants)
    .where(eq(assistants.id, id))
    .for("no key update");
  return getWorker(ctx, id);
}
