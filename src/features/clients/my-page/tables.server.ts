import { check, index, pgTable, text } from "drizzle-orm/pg-core";
import { instant, isOneOf } from "~/platform/db/columns.server";
import { clientId } from "../tables.server";

const tokenKinds = ["link", "session"] as const;

/** What opens a client's own page: a link that she was sent, and then the cookie that it earns. */
export const clientTokens = pgTable(
  "client_tokens",
  {
    tokenHash: text().primaryKey(),
    clientId: clientId(),
    kind: text({ enum: tokenKinds }).notNull(),
    /** Her main address when it was made. Once that changes, even by an import, it opens nothing. */
    mainAddress: text(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
    usedAt: instant(),
  },
  (table) => [
    check("client_tokens_kind", isOneOf(table.kind, tokenKinds)),
    index().on(table.clientId),
    index().on(table.expiresAt),
  ],
);
