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

export const accessLevelDescriptions: Record<AccessLevel, string> = {
  full: "Everything, including prices, pay, settings, staff, API keys, backups and erasing a client.",
  operations:
    "Clients, calls, messages, assistants, training, matching, papers, hours and the website. No prices, invoices, pay, tax forms or agency settings.",
  bookkeeping:
    "Invoices, payments, pay runs, tax forms, approved hours and money reports. No notes, calls, messages, applications or ratings.",
};

/** What a person is to the agency. Someone with no role has been deactivated. */
export type Position = { role: "admin"; accessLevel: AccessLevel } | { role: "va" | null };

/** What `may` needs to know of someone in this position. */
export function holderOf(position: Position): { permissions: readonly Permission[] } {
  if (position.role === "admin") return { permissions: permissionsOfLevel[position.accessLevel] };
  return { permissions: position.role ? ["ownWork"] : [] };
}
