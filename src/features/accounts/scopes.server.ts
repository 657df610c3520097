import { and, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import { QueryBuilder } from "drizzle-orm/pg-core";
import type { Permission } from "~/platform/permissions";
import { levelsWith } from "./access-levels";
import { credentials, users } from "./tables.server";

// Each of these is for a query on `users`.

export const PASSWORD_PROVIDER = "credential";

/** Someone who is only invited has none. */
export const hasPassword = sql<boolean>`${inArray(
  users.id,
  new QueryBuilder({ casing: "snake_case" })
    .select({ id: credentials.userId })
    .from(credentials)
    .where(eq(credentials.providerId, PASSWORD_PROVIDER)),
)}`;

/** Anyone who has not been deactivated. */
export const isStaff = isNotNull(users.role);
export const isAdmin = eq(users.role, "admin");
export const hasAssistantRole = eq(users.role, "va");

export const isAdminWho = (permission: Permission): SQL =>
  sql`(${isAdmin} and ${inArray(users.accessLevel, levelsWith(permission))})`;

/** Work and mail go only to these: an unanswered invitation may be to a wrong address. */
export const isJoinedAdminWho = (permission: Permission): SQL =>
  sql`(${and(isAdminWho(permission), hasPassword)})`;
