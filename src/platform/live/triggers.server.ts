import { sql } from "drizzle-orm";
import type { Db } from "../db/database.server";

export const CHANNEL = "alongside_live";

/** No screen shows these, they change with every request, or they change only with another table. */
const unwatched = [
  "rate_limits",
  "request_keys",
  "site_visits",
  "import_batches",
  "files",
  "file_pieces",
  "mail_references",
  "placement_spans",
  "procedure_versions",
  "mailbox_read",
  "mailbox_turn",
  "claimed_mails",
  "erased_addresses",
  "replaced_mail_ids",
];

/** The topic that tells of every change to a table, if any does. Spans change only with their placement. */
export function announcedAs(table: string): string | null {
  if (table === "placement_spans") return "placements";
  return unwatched.includes(table) ? null : table;
}

/** More than this would not fit in a notification, so the event then names nobody. */
const MOST_IDS = 100;

/** The columns that say whom a row is about. `id` counts only in the tables of clients and assistants. */
const ownerColumns = ["client_id", "assistant_id", "user_id", "person_id"];

// A branch is planned when it is first taken, so it may name a column that other tables lack. It
// then keeps its plan, which a statement that was put together at run time would not.
const collectIds = (column: string) => `if '${column}' = any (owners) then
    ids := array(select unnest(ids) union select ${column} from changed
      where ${column} is not null limit ${MOST_IDS + 1});
  end if;`;

// The trigger's argument lists the owner columns that its table has.
const announceChange = `create or replace function announce_change() returns trigger as $$
declare ids uuid[]; owners text[] := string_to_array(tg_argv[0], ',');
begin
  if not exists (select from changed) then return null; end if;
  ${["id", ...ownerColumns].map(collectIds).join("\n")}
  perform pg_notify('${CHANNEL}', json_build_object('topic', tg_table_name,
    'about', case when cardinality(ids) <= ${MOST_IDS} then ids end)::text);
  return null;
end $$ language plpgsql`;

const listed = (names: string[]) => names.map((name) => `'${name}'`).join(", ");

const watchEveryTable = `do $$ declare one record; begin
  for one in
    select relname, event, owners from pg_class c
    cross join unnest(array['insert', 'update', 'delete']) event
    cross join lateral (
      select coalesce(string_agg(attname, ',' order by attname), '') as owners from pg_attribute
      where attrelid = c.oid and atttypid = 'uuid'::regtype
        and (attname in (${listed(ownerColumns)})
          or (attname = 'id' and relname in ('clients', 'assistants')))
    ) named
    where relnamespace = 'public'::regnamespace and relkind = 'r' and pg_has_role(relowner, 'usage')
      and relname not in (${listed(unwatched)})
      and not exists (select from pg_trigger where tgrelid = c.oid and tgname = 'announce_' || event
        and encode(tgargs, 'escape') = owners || '\\000')
  loop
    execute format('create or replace trigger %I after %s on %I referencing %s table as changed
      for each statement execute function announce_change(%L)', 'announce_' || one.event, one.event,
      one.relname, case one.event when 'delete' then 'old' else 'new' end, one.owners);
  end loop;
end $$`;

/**
 * Makes every table announce its own changes, so that no operation has to remember to. The event
 * reaches every process once the transaction commits, and none if it rolls back.
 */
export async function watchTables(db: Db): Promise<void> {
  await db.execute(sql.raw(announceChange));
  await db.execute(sql.raw(watchEveryTable));
}
