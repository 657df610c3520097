import { and, eq, gte } from "drizzle-orm";
import { href } from "react-router";
import { requireMyAssistant } from "~/features/assistants/index.server";
import { assistants } from "~/features/assistants/tables.server";
import { lockClients } from "~/features/clients/index.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { formatDay, formatDays } from "~/features/hours/model";
import { notifyUser } from "~/features/notifications/index.server";
import { isCurrentOn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import { lockWorkspace } from "~/features/workspace/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { DomainError } from "~/platform/errors";
import { groupBy } from "~/platform/group-by";
import type { Edit } from "~/platform/same-value";
import { addDays } from "~/platform/time/dates";
import { asksOn, sendsOn } from "../model";
import { periodNotes } from "../tables.server";
import { loadPeriods, measurePeriods } from "./load-periods.server";
import { requirePeriod } from "./read-period.server";
import { noteSchema } from "./schemas";

type NoteKey = { clientId: string; startsOn: string; assistantId: string };
const keyOf = ({ clientId, startsOn, assistantId }: NoteKey) =>
  [clientId, startsOn, assistantId].join();

/** The notes that are wanted now, from one assistant or from all. `text` is null until it is asked for. */
export async function listNotesDue(ctx: Ctx, assistantId?: string) {
  const today = await agencyToday(ctx);
  const { firstName, lastName, businessName } = clients;
  const working = await ctx.db
    .selectDistinct({
      ...{ clientId: clients.id, firstName, lastName, businessName },
      ...{ assistantId: assistants.id, userId: assistants.userId },
    })
    .from(placements)
    .innerJoin(clients, eq(clients.id, placements.clientId))
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .where(and(isCurrentOn(today), assistantId ? eq(assistants.id, assistantId) : undefined));
  const teams = groupBy(working, ({ clientId }) => clientId);

  const lately = { startsOn: addDays(today, -3), endsOn: today };
  const ending = (await loadPeriods(ctx, lately, [...teams.keys()])).filter(
    (period) => asksOn(period) <= today && today < sendsOn(period),
  );
  if (ending.length === 0) return [];
  const notes = await ctx.db
    .select()
    .from(periodNotes)
    .where(
      and(
        gte(periodNotes.startsOn, addDays(today, -35)),
        assistantId ? eq(periodNotes.assistantId, assistantId) : undefined,
      ),
    );
  const texts = new Map(notes.map((note) => [keyOf(note), note.text]));

  return (await measurePeriods(ctx, ending))
    .filter(({ isNews }) => isNews)
    .flatMap((period) =>
      (teams.get(period.clientId) ?? [])
        .filter((member) => period.assistantIds.includes(member.assistantId))
        .map((member) => ({
          ...{ ...period, ...member, clientName: clientName(member) },
          text: texts.get(keyOf({ ...period, ...member })) ?? null,
        })),
    );
}

export async function askForNotes(ctx: Ctx): Promise<void> {
  for (const due of await listNotesDue(ctx)) {
    if (due.text !== null) continue;
    const { clientId, startsOn, assistantId } = due;
    await inTransaction(ctx, async (ctx) => {
      if ((await lockClients(ctx, [clientId])).length === 0) return;
      const asked = await ctx.db
        .insert(periodNotes)
        .values({ clientId, startsOn, assistantId })
        .onConflictDoNothing()
        .returning();
      if (asked.length === 0) return;
      await notifyUser(ctx, due.userId, {
        type: "client_note_due",
        title: `Write a note for ${due.clientName}’s report`,
        message: `The report for ${formatDays(due)} goes out on ${formatDay(sendsOn(due))}.`,
        link: href("/va/reports"),
        clientId,
      });
    });
  }
}

/** A note that is written or changed after the report went out shows on its page, and is not mailed. */
export function savePeriodNote(
  ctx: StaffCtx,
  { clientId, startsOn }: Omit<NoteKey, "assistantId">,
  edit: Edit,
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockWorkspace(ctx, clientId);
    const { id: assistantId } = await requireMyAssistant(ctx);
    const period = await requirePeriod(ctx, { clientId, startsOn });
    if (!period.assistantIds.includes(assistantId)) {
      throw new DomainError("CONFLICT", "You did not work for this client in that period.");
    }
    const [saved] = await ctx.db
      .select()
      .from(periodNotes)
      .where(
        and(
          eq(periodNotes.clientId, clientId),
          eq(periodNotes.startsOn, startsOn),
          eq(periodNotes.assistantId, assistantId),
        ),
      );
    const was = { text: saved?.text ?? "" };
    const { text } = applyEdit(noteSchema, was, edit);
    if (text === was.text) return;
    await ctx.db
      .insert(periodNotes)
      .values({ clientId, startsOn, assistantId, text })
      .onConflictDoUpdate({
        target: [periodNotes.clientId, periodNotes.startsOn, periodNotes.assistantId],
        set: { text },
      });
  });
}
