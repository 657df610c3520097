import { check, index, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import { clientId } from "../tables.server";

/** Someone whom a client has invited to share the tasks and the conversation. */
export const colleagues = pgTable(
  "colleagues",
  {
    id: id(),
    clientId: clientId(),
    name: text().notNull(),
    email: text().notNull(),
    invitedAt: instant().notNull(),
    /** Until the first sign-in, the address may be a wrong one, and is sent nothing but the invitation. */
    joinedAt: instant(),
    /** A merge shut the colleague out, until the client sends a new invitation. */
    heldAt: instant(),
    timeZone: text(),
  },
  (table) => [unique().on(table.clientId, table.email), index().on(table.email)],
);

const tokenKinds = ["link", "session"] as const;

/** What opens a client's own page: a link that she was sent, and then the cookie that it earns. */
export const clientTokens = pgTable(
  "client_tokens",
  {
    tokenHash: text().primaryKey(),
    clientId: clientId(),
    /** With this, it signs in that colleague and never the client. */
    colleagueId: uuid().references(() => colleagues.id, { onDelete: "cascade" }),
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
    index().on(table.colleagueId),
    index().on(table.expiresAt),
  ],
);
