import { and, desc, eq, exists, getTableColumns, isNotNull, isNull, sql, sum } from "drizzle-orm";
import { z } from "zod";
import { assistantPath } from "~/features/assistants/model";
import { rateStartsBy } from "~/features/assistants/scopes.server";
import { payRates } from "~/features/assistants/tables.server";
import { totalMinutes } from "~/features/hours/model";
import { isPendingTime } from "~/features/hours/scopes.server";
import { timeEntries } from "~/features/hours/tables.server";
import { notifyAdmins } from "~/features/notifications/index.server";
import { agencyToday } from "~/features/settings/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { toPage } from "~/platform/db/paging.server";
import { onlyRow } from "~/platform/db/rows.server";
import { takeTurn } from "~/platform/db/take-turn.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import type { Edit } from "~/platform/same-value";
import { paragraphs } from "~/platform/schemas";
import { decrypt, encrypt } from "~/platform/secrets.server";
import { payoutFormValues } from "./form-values";
import { payLimits, payoutMethods, totalCents } from "./model";
import { sumIntoLines, unpaidTime } from "./priced-time.server";
import { latestRun, lineOrder, PAGE_SIZE } from "./queries.server";
import { nextPeriod } from "./schedule.server";
import { payLines, payoutDetails, payRuns } from "./tables.server";

/** Lists the assistant's own statements, newest first. Only admins see a run before it is paid. */
export async function listMyStatements(ctx: Ctx, assistantId: string, cursor: string | null) {
  const ofAssistant = eq(payLines.assistantId, assistantId);
  const ownLinesInRun = ctx.db
    .select()
    .from(payLines)
    .where(and(ofAssistant, eq(payLines.runId, payRuns.id)));
  const runs = await ctx.db
    .select({ ...getTableColumns(payRuns), cursor: latestRun.cursor })
    .from(payRuns)
    .where(and(isNotNull(payRuns.paidAt), latestRun.after(cursor), exists(ownLinesInRun)))
    .orderBy(...latestRun.orderBy)
    .limit(PAGE_SIZE + 1);
  const runIds = runs.map(({ id }) => id);
  const lines = await ctx.db
    .select()
    .from(payLines)
    .where(and(ofAssistant, isAnyOf(payLines.runId, runIds)))
    .orderBy(...lineOrder);
  return toPage(
    runs.map((run) => {
      const runLines = lines.filter(({ runId }) => runId === run.id);
      return { ...run, lines: runLines, totalCents: totalCents(runLines) };
    }),
    PAGE_SIZE,
  );
}

/**
 * What the assistant has earned and not been paid, and the time that still awaits approval or a
 * rate.
 */
export async function getMyEarnings(ctx: Ctx, assistantId: string) {
  const [draft] = await ctx.db.select().from(payRuns).where(isNull(payRuns.paidAt));
  const unpaid = unpaidTime(draft?.id ?? null, eq(timeEntries.assistantId, assistantId));
  const { lines, held } = await sumIntoLines(
    ctx,
    sql`select *, cents_per_hour is not null as is_due from (${unpaid}) unpaid`,
    (draft ?? (await nextPeriod(ctx))).startsOn,
  );
  const pending = await ctx.db
    .select({ minutes: sum(timeEntries.minutes) })
    .from(timeEntries)
    .where(and(eq(timeEntries.assistantId, assistantId), isPendingTime));
  const today = await agencyToday(ctx);
  const [rate] = await ctx.db
    .select()
    .from(payRates)
    .where(and(eq(payRates.assistantId, assistantId), rateStartsBy(today)))
    .orderBy(desc(payRates.startsOn))
    .limit(1);
  return {
    lines,
    totalCents: totalCents(lines),
    minutesWithoutRate: totalMinutes(held),
    pendingMinutes: Number(onlyRow(pending).minutes),
    centsPerHour: rate?.centsPerHour ?? null,
  };
}

/** `details` is null if it was sealed under another secret. */
export async function getMyPayout(ctx: Ctx, assistantId: string) {
  const [payout] = await ctx.db
    .select()
    .from(payoutDetails)
    .where(eq(payoutDetails.assistantId, assistantId));
  if (!payout) return null;
  return { method: payout.method, details: decrypt(ctx.secret, payout.encryptedDetails) };
}

const payoutSchema = z.object({
  method: z.enum(payoutMethods, "Choose how you are paid"),
  details: paragraphs(payLimits.payoutDetails).min(1, "Say where to send your pay"),
});
type Payout = z.output<typeof payoutSchema>;

export function saveMyPayout(ctx: StaffCtx, assistantId: string, { method, details }: Payout) {
  return inTransaction(ctx, async (ctx) => {
    const before = await getMyPayout(ctx, assistantId);
    if (before?.method === method && before.details === details) return;

    const encryptedDetails = encrypt(ctx.secret, details);
    const changes = { method, encryptedDetails, updatedAt: ctx.clock.now() };
    await ctx.db
      .insert(payoutDetails)
      .values({ assistantId, ...changes })
      .onConflictDoUpdate({ target: payoutDetails.assistantId, set: changes });
    await audit(ctx, { action: "pay.payout_details_changed", subjectId: assistantId });
    if (!before) return;
    // Anyone who broke into an assistant's account would redirect the pay first, so admins are
    // notified.
    await notifyAdmins(ctx, "pay", {
      type: "payout_changed",
      title: `${ctx.actor.name} changed their payout details`,
      message: "If you did not expect this, confirm it with them before the next pay run.",
      link: assistantPath(assistantId),
    });
  });
}

export function editMyPayout(ctx: StaffCtx, assistantId: string, edit: Edit) {
  return inTransaction(ctx, async (ctx) => {
    await takeTurn(ctx, `payout details of ${assistantId}`);
    const saved = payoutFormValues(await getMyPayout(ctx, assistantId));
    await saveMyPayout(ctx, assistantId, applyEdit(payoutSchema, saved, edit));
  });
}
