import type { Role } from "~/platform/context.server";
import { type Permission, permissions } from "~/platform/permissions";

export const accessLevels = ["full", "operations", "bookkeeping"] as const;
export type AccessLevel = (typeof accessLevels)[number];

/** The one place that says what each level of admin may do. A new permission starts as full access only. */
const permissionsOfLevel: Record<AccessLevel, readonly Permission[]> = {
  full: permissions.filter((permission) => permission !== "ownWork"),
  operations: ["office", "clients", "assistants", "hours", "approvedHours", "website"],
  bookkeeping: ["office", "approvedHours", "billing", "pay"],
};

/** Only an admin's access level counts. */
export function permissionsOf(role: Role, level: AccessLevel): readonly Permission[] {
  return role === "admin" ? permissionsOfLevel[level] : ["ownWork"];
}

export function levelsWith(permission: Permission): AccessLevel[] {
  return accessLevels.filter((level) => permissionsOfLevel[level].includes(permission));
}

export const accessLevelLabels: Record<AccessLevel, string> = {
  full: "Full access",
  operations: "Operations",
  bookkeeping: "Bookkeeping",
};
