import { sql } from "drizzle-orm";
import { check, date, index, pgTable, text } from "drizzle-orm/pg-core";
import { assistantId } from "~/features/assistants/tables.server";
import { clientId } from "~/features/clients/tables.server";
import { id, instant } from "~/platform/db/columns.server";

/** One of a client's tools that an assistant was let into. Whether to revoke it is never stored. */
export const toolGrants = pgTable(
  "tool_grants",
  {
    id: id(),
    clientId: clientId(),
    assistantId: assistantId(),
    tool: text().notNull(),
    /** The item in the client's own password manager. */
    itemUrl: text(),
    sinceOn: date().notNull(),
    addedAt: instant().notNull(),
    /** When the client was asked to revoke it. It is cleared if the assistant comes back. */
    remindedAt: instant(),
    revokedAt: instant(),
    revokedByName: text(),
  },
  (table) => [
    check(
      "tool_grants_revoked_by_someone",
      sql`(${table.revokedAt} is null) = (${table.revokedByName} is null)`,
    ),
    index().on(table.clientId),
    index().on(table.assistantId),
  ],
);
