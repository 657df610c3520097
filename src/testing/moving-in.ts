import { sql } from "drizzle-orm";
import { runImports } from "~/features/imports/index.server";
import type { ImportKind } from "~/features/imports/model";
import { createTestAgency } from "./agency";

/**
 * As of 9 March 2027. Ada has used 90% of this month’s hours, and her
 * term is about to end. Cy pays through Stripe and has two assistants. Dot began ten days ago.
 */
export const smallAgency: Record<ImportKind, string> = {
  clients: `Name,Email,Company
Ada Park,ada@example.com,Park Yoga
Cy Moss,cy@example.com,Moss Legal
Dot Hale,dot@example.com,Hale Bakery`,
  assistants: `Name,Email,Time Zone,Skills,Weekly Hours,Pay Rate,Certified
Ana Reyes,ana@example.com,Manila,Operations,30,22.50,yes
Bea Cruz,bea@example.com,Central,,20,18,no`,
  agreements: `Client,Assistant,Hours a Month,Monthly Price,Start Date,Term,Billing Day,Hours Rolled Over,Paid Up To,Pays By
Park Yoga,Ana Reyes,40,1500,2026-10-01,6,1,0,2027-03-31,Invoice
Cy Moss,Ana Reyes,80,2500,2026-02-15,12,15,4.5,2027-03-14,Stripe
Cy Moss,Bea Cruz,,,,,,,,
dot@example.com,Bea Cruz,20,850,2027-02-27,6,27,0,2027-03-26,Invoice`,
  time: `Date,Assistant,Client,Duration,Note
2027-01-20,Ana Reyes,Hale Bakery,1.5,Trial
2027-03-02,Ana Reyes,Park Yoga,20:00,Launch
2027-03-03,Ana Reyes,Park Yoga,16:00,Launch
2027-02-16,Bea Cruz,Cy Moss,90m,Inbox`,
};

/** An agency on 9 March 2027, with those of the small agency's files already imported. */
export async function setUpMovingIn(kinds: ImportKind[] = [], env?: Record<string, string>) {
  const agency = await createTestAgency({ now: "2027-03-09T14:00:00Z", env });
  const { api, ctx } = await agency.addAdmin();
  const inputOf = (text: string, answers = {}) => ({
    file: new File([text], "old-books.csv"),
    answers,
  });
  const rows = async (query: string) =>
    (await ctx.db.execute(sql.raw(query))).rows.map(Object.values);

  async function finish(id: string) {
    await runImports(agency.ctx);
    agency.advance(1000);
    return api.imports.get({ id });
  }
  async function run(kind: ImportKind, text: string, answers = {}) {
    const input = inputOf(text, answers);
    const { id } = await (kind === "clients"
      ? api.imports.importClients(input)
      : api.imports.importRecords({ kind, ...input }));
    return finish(id);
  }
  for (const kind of kinds) await run(kind, smallAgency[kind]);

  return {
    ...{ agency, api, ctx, rows, run },
    preview: (kind: Exclude<ImportKind, "clients">, text: string) =>
      api.imports.previewRecords({ kind, ...inputOf(text) }),
    undo: ({ id }: { id: string }) => api.imports.undo({ id }).then(() => finish(id)),
    /** A client's or an assistant's. */
    async idOf(name: string) {
      const { rows } = await ctx.db.execute<{ id: string }>(sql`
        select id from clients where first_name || ' ' || last_name = ${name}
        union select assistants.id from assistants join users on users.id = user_id where name = ${name}`);
      return rows[0]?.id;
    },
  };
}
