import { asc, eq, min } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { timeEntries } from "~/features/hours/tables.server";
import { addExtra, markRunPaid, startRun } from "~/features/pay/change-run.server";
import { payoutMethods, totalCents } from "~/features/pay/model";
import { saveMyPayout } from "~/features/pay/my-pay.server";
import { loadStatements } from "~/features/pay/queries.server";
import { agencyToday } from "~/features/settings/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { addDays, addMonths } from "~/platform/time/dates";
import { asOf, cycle } from "./time-travel.server";

/** The owner pays on this day of the month, by when its last week is approved. */
const PAY_DAY = 9;

async function addPayouts(ctx: StaffCtx) {
  const team = await ctx.db
    .select({ id: assistants.id, status: assistants.status, name: users.name, email: users.email })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .orderBy(asc(users.name));
  const placed = team.filter(({ status }) => status !== "training");
  for (const [place, { id, name, email }] of placed.entries()) {
    const method = cycle(payoutMethods.slice(1, 4), place);
    await saveMyPayout(ctx, id, { method, details: `${name}, ${email}` });
  }
}

export async function addSamplePay(ctx: StaffCtx): Promise<void> {
  const today = await agencyToday(ctx);
  const firstDay = onlyRow(
    await ctx.db.select({ on: min(timeEntries.workedOn) }).from(timeEntries),
  );
  const on = (date: string) => asOf(ctx, new Date(`${date}T16:00:00Z`));
  await addPayouts(on(firstDay.on ?? today));

  let payDay = addMonths(firstDay.on ?? today, 1, PAY_DAY);
  for (; payDay <= addDays(today, -7); payDay = addMonths(payDay, 1)) {
    const then = on(payDay);
    const { id } = await startRun(then);
    const { statements, lines } = await loadStatements(then, id);
    const isLatest = addMonths(payDay, 1) > addDays(today, -7);
    const bonuses = (isLatest ? statements.slice(-2) : []).map(({ assistantId }) => ({
      assistantId,
      kind: "bonus" as const,
      description: "Top marks at every check-in",
      amountCents: 10_000,
    }));
    for (const bonus of bonuses) await addExtra(then, id, bonus);
    await markRunPaid(then, id, totalCents([...lines, ...bonuses]));
  }
}
