import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant } from "~/platform/db/columns.server";

// Better Auth reads and writes the first four tables, and fixes most of their columns.

const timestamps = () => ({ createdAt: instant().notNull(), updatedAt: instant().notNull() });
const userId = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const users = pgTable(
  "users",
  {
    id: id(),
    name: text().notNull(),
    email: text().notNull().unique(),
    emailVerified: boolean().notNull().default(false),
    image: text(),
    /** "admin" or "va". With none, or any other, she cannot sign in and her sessions end. */
    role: text(),
    ...timestamps(),
  },
  (table) => [check("users_email_is_lower_case", sql`${table.email} = lower(${table.email})`)],
);

export const sessions = pgTable(
  "sessions",
  {
    id: id(),
    userId: userId(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    lastActiveAt: instant().notNull(),
    ipAddress: text(),
    userAgent: text(),
    ...timestamps(),
  },
  (table) => [index().on(table.userId)],
);

export const credentials = pgTable(
  "credentials",
  {
    id: id(),
    userId: userId(),
    providerId: text().notNull(),
    accountId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: instant(),
    refreshTokenExpiresAt: instant(),
    scope: text(),
    ...timestamps(),
  },
  (table) => [
    unique("credentials_identity").on(table.providerId, table.accountId),
    index().on(table.userId),
  ],
);

export const verifications = pgTable(
  "verifications",
  {
    id: id(),
    identifier: text().notNull(),
    value: text().notNull(),
    expiresAt: instant().notNull(),
    ...timestamps(),
  },
  (table) => [index().on(table.identifier)],
);

export const firstAdminLinks = pgTable("first_admin_links", {
  tokenHash: text().primaryKey(),
  expiresAt: instant().notNull(),
});

/** A link to choose a first password. A fresh one replaces the last. */
export const invitations = pgTable("invitations", {
  userId: userId().primaryKey(),
  tokenHash: text().notNull().unique(),
  expiresAt: instant().notNull(),
});
