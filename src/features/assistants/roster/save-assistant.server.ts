import { eq } from "drizzle-orm";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { assistants, pastAvailability } from "../tables.server";

type Changes = Partial<typeof assistants.$inferInsert>;

/**
 * The one way to change an assistant's status or weekly hours, since it keeps those that held until
 * now. The caller has locked the assistant.
 */
export async function saveAssistant(ctx: Ctx, id: string, changes: Changes): Promise<void> {
  const thisAssistant = eq(assistants.id, id);
  const columns = { status: assistants.status, hoursPerWeek: assistants.hoursPerWeek };
  const before = onlyRow(await ctx.db.select(columns).from(assistants).where(thisAssistant));
  const after = onlyRow(
    await ctx.db.update(assistants).set(changes).where(thisAssistant).returning(columns),
  );
  if (after.status === before.status && after.hoursPerWeek === before.hoursPerWeek) return;

  // After the day's first change, the row already says what held until yesterday.
  await ctx.db
    .insert(pastAvailability)
    .values({ ...before, assistantId: id, changedOn: await agencyToday(ctx) })
    .onConflictDoNothing();
}
