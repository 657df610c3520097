import { getTableName, type SQL, sql } from "drizzle-orm";
import { lockClients } from "~/features/clients/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import type { StoredRow } from "~/platform/client-data.server";
import { clientDataRules } from "./rules.server";

// Keys to the client's private links, and what only serves our own lists.
const withheld =
  /(^|_)(token|secret|hash)(_|$)|^(stripe_url|search_text|board_rank|notes_version)$/;

async function readRows(ctx: Ctx, table: string, where: SQL): Promise<StoredRow[]> {
  const rows = await ctx.db
    .select({ json: sql<string>`to_json(stored)::text` })
    .from(sql`${sql.identifier(table)} as stored`)
    .where(where);
  return rows.map(({ json }) =>
    Object.fromEntries(
      Object.entries(JSON.parse(json) as StoredRow).filter(([column]) => !withheld.test(column)),
    ),
  );
}

/** The references along which a deletion cascades. Whatever erasing removes, the export holds. */
function listCascades(ctx: Ctx) {
  const columnOf = (table: SQL, key: SQL) =>
    sql<string>`(select attname::text from pg_attribute where attrelid = ${table} and attnum = ${key}[1])`;
  return ctx.db
    .select({
      child: sql<string>`conrelid::regclass::text`,
      childColumn: columnOf(sql`conrelid`, sql`conkey`),
      parent: sql<string>`confrelid::regclass::text`,
      parentColumn: columnOf(sql`confrelid`, sql`confkey`),
    })
    .from(sql`pg_constraint`)
    .where(sql`contype = 'f' and confdeltype = 'c'`);
}

/** All that is stored about one client, table by table, for a client who asks to see it. */
export function exportClientData(ctx: Ctx, clientId: string) {
  return inTransaction(ctx, async (ctx) => {
    const { id } = foundRow(await lockClients(ctx, [clientId]), "Client not found");
    const ruled = new Set<string>(
      clientDataRules.flatMap(({ table, othersWork = [] }) =>
        [table, ...othersWork].map((one) => getTableName(one)),
      ),
    );
    const cascades = (await listCascades(ctx)).filter(({ child }) => !ruled.has(child));
    const records: Record<string, StoredRow[]> = {};

    async function collect(table: string, where: SQL) {
      records[table] = await readRows(ctx, table, where);
      for (const { child, childColumn, parent, parentColumn } of cascades) {
        if (parent !== table || child in records) continue;
        const parents = sql`select ${sql.identifier(parentColumn)} from ${sql.identifier(table)} where ${where}`;
        await collect(child, sql`${sql.identifier(childColumn)} in (${parents})`);
      }
    }

    await collect("clients", sql`id = ${id}`);
    for (const { table, exported = (rows: StoredRow[]) => rows } of [
      ...clientDataRules,
    ].reverse()) {
      const name = getTableName(table);
      await collect(name, sql`client_id = ${id}`);
      records[name] = exported(records[name] ?? []);
    }
    await audit(ctx, { action: "client.data_exported", subjectId: id });
    return {
      exportedAt: ctx.clock.now(),
      records: Object.fromEntries(Object.entries(records).filter(([, rows]) => rows.length > 0)),
    };
  });
}
