import { getTableName, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { clientDataRules } from "./rules.server";

test("every table that refers to clients has a rule for merging and for erasing", async () => {
  const { ctx } = await createTestAgency();

  const { rows } = await ctx.db.execute(sql`
    select table_name::text as name from information_schema.columns
      where table_schema = 'public' and column_name = 'client_id'
    union
    select conrelid::regclass::text from pg_constraint where confrelid = 'clients'::regclass`);

  const ruled = clientDataRules.map((rule) => getTableName(rule.table));
  expect(ruled.sort()).toEqual(rows.map((row) => row.name).sort());
});
