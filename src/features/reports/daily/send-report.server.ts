import { and, desc, eq } from "drizzle-orm";
import type { z } from "zod";
import { requireMyAssistant } from "~/features/assistants/index.server";
import { colleagues } from "~/features/clients/my-page/tables.server";
import { hasColleagueJoined } from "~/features/clients/scopes.server";
import { lockWorkspace } from "~/features/workspace/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { addMs, MINUTE_MS } from "~/platform/time/durations";
import { dailyReports, unreadReports } from "../tables.server";
import { listDrafts } from "./drafts.server";
import { isForColleagues, NO_SUCH_REPORT } from "./read-reports.server";
import { lineSchema, type sendSchema } from "./schemas";

/** Time for the reader to see it on an open page, and for the assistant to fix the line. */
const MAIL_AFTER_MS = 5 * MINUTE_MS;

async function markUnread(ctx: Ctx, reportId: string, clientId: string) {
  const joined = await ctx.db
    .select({ id: colleagues.id })
    .from(colleagues)
    .innerJoin(dailyReports, and(eq(dailyReports.id, reportId), isForColleagues))
    .where(and(eq(colleagues.clientId, clientId), hasColleagueJoined));
  const unread = { reportId, clientId, mailAt: addMs(ctx.clock.now(), MAIL_AFTER_MS) };
  await ctx.db
    .insert(unreadReports)
    .values([unread, ...joined.map(({ id }) => ({ ...unread, colleagueId: id }))]);
}

/** Sends the draft with that version, so the client gets exactly what the assistant saw. */
export function sendDailyReport(
  ctx: StaffCtx,
  { clientId, version, line }: z.output<typeof sendSchema>,
): Promise<{ id: string }> {
  return inTransaction(ctx, async (ctx) => {
    await lockWorkspace(ctx, clientId);
    const { id: assistantId } = await requireMyAssistant(ctx);
    const draft = (await listDrafts(ctx)).find((one) => one.clientId === clientId);

    if (draft?.version === version && draft.work && draft.counted) {
      const { work, counted } = draft;
      const report = { clientId, assistantId, line, work, counted, version };
      const { id } = onlyRow(
        await ctx.db
          .insert(dailyReports)
          .values({ ...report, sentAt: ctx.clock.now() })
          .returning(),
      );
      await markUnread(ctx, id, clientId);
      return { id };
    }

    const [sent] = await ctx.db
      .select()
      .from(dailyReports)
      .where(
        and(
          eq(dailyReports.clientId, clientId),
          eq(dailyReports.assistantId, assistantId),
          eq(dailyReports.version, version),
        ),
      )
      .orderBy(desc(dailyReports.sentAt))
      .limit(1);
    if (sent?.line === line) return { id: sent.id };
    if (sent) throw new DomainError("CONFLICT", "You have already sent this, with another line.");
    throw new DomainError(
      "CONFLICT",
      draft?.work
        ? "Your time or tasks have just changed. Check the report, and send it again."
        : "There is no new time or finished task to report.",
    );
  });
}

export function editLine(ctx: StaffCtx, id: string, edit: Edit): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const me = await requireMyAssistant(ctx);
    const isIt = and(eq(dailyReports.id, id), eq(dailyReports.assistantId, me.id));
    const find = async () =>
      foundRow(await ctx.db.select().from(dailyReports).where(isIt), NO_SUCH_REPORT);
    await lockWorkspace(ctx, (await find()).clientId, NO_SUCH_REPORT);

    const saved = await find();
    const { line } = applyEdit(lineSchema, { line: saved.line }, edit);
    if (line === saved.line) return;
    await ctx.db.update(dailyReports).set({ line, editedAt: ctx.clock.now() }).where(isIt);
  });
}
