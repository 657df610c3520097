import { and, asc, countDistinct, desc, eq, sql, sum } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistantPhotos, assistants } from "~/features/assistants/tables.server";
import { totalMinutes } from "~/features/hours/model";
import { isPendingTime, wasWorkedBy } from "~/features/hours/scopes.server";
import { timeEntries } from "~/features/hours/tables.server";
import type { Ctx } from "~/platform/context.server";
import { newestFirst, toPage } from "~/platform/db/paging.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { earlierOf } from "~/platform/time/dates";
import { NO_SUCH_RUN } from "./change-run.server";
import { totalCents } from "./model";
import { sumIntoLines, timeOfRun } from "./priced-time.server";
import { payLines, payoutDetails, payRuns } from "./tables.server";

export const PAGE_SIZE = 24;

export const latestRun = newestFirst(payRuns.startsOn);

/** Hours first, and then bonuses and adjustments as they were added. */
export const lineOrder = [desc(eq(payLines.kind, "hours")), asc(payLines.position)];

export async function listRuns(ctx: Ctx, cursor: string | null) {
  return toPage(
    await ctx.db
      .select({
        id: payRuns.id,
        startsOn: payRuns.startsOn,
        endsOn: payRuns.endsOn,
        paidAt: payRuns.paidAt,
        cursor: latestRun.cursor,
        assistants: countDistinct(payLines.assistantId),
        minutes: sql`coalesce(sum(${payLines.minutes}), 0)`.mapWith(Number),
        totalCents: sql`coalesce(sum(${payLines.amountCents}), 0)`.mapWith(Number),
      })
      .from(payRuns)
      .leftJoin(payLines, eq(payLines.runId, payRuns.id))
      .where(latestRun.after(cursor))
      .groupBy(payRuns.id)
      .orderBy(...latestRun.orderBy)
      .limit(PAGE_SIZE + 1),
    PAGE_SIZE,
  );
}

export async function loadStatements(ctx: Ctx, id: string) {
  const run = foundRow(await ctx.db.select().from(payRuns).where(eq(payRuns.id, id)), NO_SUCH_RUN);
  const lines = await ctx.db
    .select()
    .from(payLines)
    .where(eq(payLines.runId, id))
    .orderBy(...lineOrder);
  const everyone = await ctx.db
    .select({
      assistantId: assistants.id,
      name: users.name,
      email: users.email,
      photoId: assistantPhotos.id,
      payoutMethod: payoutDetails.method,
      payoutChangedAt: payoutDetails.updatedAt,
    })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .leftJoin(assistantPhotos, eq(assistantPhotos.assistantId, assistants.id))
    .leftJoin(payoutDetails, eq(payoutDetails.assistantId, assistants.id))
    .orderBy(asc(users.name));
  const statements = everyone.flatMap((assistant) => {
    const ownLines = lines.filter(({ assistantId }) => assistantId === assistant.assistantId);
    return ownLines.length > 0
      ? { ...assistant, lines: ownLines, totalCents: totalCents(ownLines) }
      : [];
  });
  return { run, lines, everyone, statements };
}

type Line = {
  assistantId: string;
  description: string;
  minutes: number | null;
  amountCents: number;
};

const fingerprint = (lines: Line[]) =>
  lines
    .map((line) => [line.assistantId, line.description, line.minutes, line.amountCents].join())
    .sort()
    .join();

/** What a draft leaves out, so that nobody is underpaid unnoticed. */
async function checkDraft(ctx: Ctx, loaded: Awaited<ReturnType<typeof loadStatements>>) {
  const { run, lines, everyone } = loaded;
  const now = await sumIntoLines(ctx, timeOfRun(run), run.startsOn);
  const pending = await ctx.db
    .select({ minutes: sum(timeEntries.minutes) })
    .from(timeEntries)
    .where(and(isPendingTime, wasWorkedBy(run.endsOn)));

  const heldOf = (hasRate: boolean) =>
    everyone.flatMap(({ assistantId, name }) => {
      const heldLines = now.held.filter(
        (held) => held.assistantId === assistantId && (held.centsPerHour !== null) === hasRate,
      );
      if (heldLines.length === 0) return [];
      const since = heldLines.map(({ startsOn }) => startsOn).reduce(earlierOf);
      return { assistantId, name, since, minutes: totalMinutes(heldLines) };
    });
  return {
    isStale: fingerprint(now.lines) !== fingerprint(lines.filter(({ kind }) => kind === "hours")),
    pendingMinutes: Number(onlyRow(pending).minutes),
    withoutRate: heldOf(false),
    carriedOver: heldOf(true),
  };
}

export async function getRun(ctx: Ctx, id: string) {
  const loaded = await loadStatements(ctx, id);
  const { run, lines, statements } = loaded;
  return {
    ...run,
    statements,
    totalCents: totalCents(lines),
    draft: run.paidAt ? null : await checkDraft(ctx, loaded),
  };
}
