import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import { accessLevels } from "./access-levels";
import { factorTypes } from "./two-step/model";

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
    /** What an admin may do. It means nothing for an assistant. */
    accessLevel: text({ enum: accessLevels }).notNull().default("full"),
    ...timestamps(),
  },
  (table) => [
    check("users_email_is_lower_case", sql`${table.email} = lower(${table.email})`),
    check("users_access_level", isOneOf(table.accessLevel, accessLevels)),
  ],
);

export const sessions = pgTable(
  "sessions",
  {
    id: id(),
    userId: userId(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    lastActiveAt: instant().notNull(),
    hasPassedSecondStep: boolean().notNull().default(false),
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
    /** The address of a linked identity, by which she recognizes it. It opens nothing. */
    email: text(),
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

/** Several may be out at once, so that a stranger's request cannot void the one that she holds. */
export const recoveryLinks = pgTable(
  "recovery_links",
  { tokenHash: text().primaryKey(), userId: userId(), expiresAt: instant().notNull() },
  (table) => [index().on(table.userId)],
);

/** A new address that its owner has yet to confirm. A fresh request replaces the last. */
export const emailChanges = pgTable("email_changes", {
  userId: userId().primaryKey(),
  email: text().notNull(),
  tokenHash: text().notNull().unique(),
  expiresAt: instant().notNull(),
});

export const secondFactors = pgTable(
  "second_factors",
  {
    id: id(),
    userId: userId(),
    type: text({ enum: factorTypes }).notNull(),
    /** False until she has shown a code from it. Till then an earlier one of its type stays. */
    isConfirmed: boolean().notNull().default(false),
    /** An app's key, or a phone's number. */
    encryptedSecret: text().notNull(),
    /** The half-minute of the app's last accepted code. Only a later one is accepted. */
    lastStep: integer().notNull().default(0),
    /** The code last sent to the phone. */
    codeHash: text(),
    codeExpiresAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    check("second_factors_type", isOneOf(table.type, factorTypes)),
    unique("second_factors_one_of_each").on(table.userId, table.type, table.isConfirmed),
  ],
);

export const backupCodes = pgTable(
  "backup_codes",
  { userId: userId(), codeHash: text().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.codeHash] })],
);

/** Until the owner first changes it there is no row, and nothing is required. */
export const signInPolicy = pgTable(
  "sign_in_policy",
  {
    id: boolean().primaryKey().default(true),
    requiresTwoStep: boolean().notNull(),
    requiresTwoStepOfAssistants: boolean().notNull().default(false),
  },
  (table) => [check("sign_in_policy_is_one_row", sql`${table.id}`)],
);

export const apiKeys = pgTable(
  "api_keys",
  {
    id: id(),
    /** The admin who made it, and as whom it acts. */
    userId: userId(),
    name: text().notNull(),
    keyHash: text().notNull().unique(),
    lastFour: text().notNull(),
    isReadOnly: boolean().notNull(),
    createdAt: instant().notNull(),
    lastUsedAt: instant(),
    revokedAt: instant(),
  },
  (table) => [index().on(table.userId)],
);
