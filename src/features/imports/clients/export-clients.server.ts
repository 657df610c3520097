import { getTableColumns, sql } from "drizzle-orm";
import { clientSelection } from "~/features/clients/index.server";
import { priorityLabels, stageLabels } from "~/features/clients/model";
import type { ClientFilter } from "~/features/clients/schemas";
import { nextFollowUpOn } from "~/features/clients/scopes.server";
import { clients } from "~/features/clients/tables.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { inBatches, isAnyOf } from "~/platform/db/bulk.server";
import { BYTE_ORDER_MARK, csvLine, csvLines } from "~/platform/write-csv";
import { type ClientField, clientFieldLabels } from "./fields";

const PAGE_SIZE = 500;

type ExportedField = Exclude<ClientField, "name">;
const exported = Object.keys(clientFieldLabels).filter(
  (field) => field !== "name",
) as ExportedField[];

function readPage(ctx: Ctx, ids: string[]) {
  return ctx.db
    .select({
      ...getTableColumns(clients),
      emails: sql<string[]>`array(select address from client_emails
        where client_id = clients.id order by is_primary desc, address)`,
      followUpOn: nextFollowUpOn,
    })
    .from(clients)
    .where(isAnyOf(clients.id, ids));
}

function cellsOf(client: Awaited<ReturnType<typeof readPage>>[number]): string[] {
  const [email = null, ...otherEmails] = client.emails;
  const cells: Record<ExportedField, string | null> = {
    ...client,
    email,
    otherEmails: otherEmails.join("; "),
    primaryChallenges: client.primaryChallenges.join("\n"),
    stage: stageLabels[client.stage],
    priority: priorityLabels[client.priority],
    createdAt: client.createdAt.toISOString(),
    isArchived: client.archivedAt ? "Yes" : "No",
    notes: client.internalNotes,
  };
  return exported.map((field) => cells[field] ?? "");
}

/** The clients that the table shows for this filter, in its order, as pieces of one CSV file. */
export async function exportClients(ctx: Ctx, filter: Partial<ClientFilter>) {
  const { where, orderBy } = await clientSelection(ctx, filter);
  // The list is fixed first, so that a change during a long download drops or repeats nobody.
  const listed = await ctx.db
    .select({ id: clients.id })
    .from(clients)
    .where(where)
    .orderBy(...orderBy);
  // A search term may be someone's name, so only the names of the filters are recorded.
  const filters = Object.entries(filter).flatMap(([name, value]) => (value ? [name] : []));
  await audit(ctx, { action: "clients.exported", details: { count: listed.length, filters } });

  async function* pieces() {
    yield BYTE_ORDER_MARK + csvLine(exported.map((field) => clientFieldLabels[field]));
    for (const page of inBatches(listed, PAGE_SIZE)) {
      const rows = await readPage(
        ctx,
        page.map(({ id }) => id),
      );
      const cellsById = new Map(rows.map((client) => [client.id, cellsOf(client)]));
      yield csvLines(
        page.map(({ id }) => cellsById.get(id)).filter((cells) => cells !== undefined),
      );
      await new Promise(setImmediate);
    }
  }
  return pieces();
}
