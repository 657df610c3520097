/** What a member of staff may be allowed. The accounts feature decides who holds which. */
export const permissions = [
  /** An assistant's own portal, and the clients that the assistant works for. */
  "ownWork",
  /** What every admin has: the dashboard, search, and the names of clients and assistants. */
  "office",
  /** Client records, calls, messages, matching, tasks and ratings. */
  "clients",
  /** Assistant records, applications, time off and training. */
  "assistants",
  /** All hours, with entering and approving them. */
  "hours",
  "approvedHours",
  "website",
  /** Invoices, payments, billing details and money reports, and the sight of any price. */
  "billing",
  /** Pay runs, tax forms, and the sight of any pay rate. */
  "pay",
  /** Setting what is charged and paid: packages, agreements and pay rates. */
  "pricing",
  /** Settings, keys, backups, staff, erasure, and whatever would let someone act as a client. */
  "administration",
] as const;

export type Permission = (typeof permissions)[number];

type Holder = { permissions: readonly Permission[] };

/** Whether the person holds any of these. Nobody holds none. */
export function may(person: Holder | null, ...anyOf: Permission[]): boolean {
  return anyOf.some((permission) => person?.permissions.includes(permission));
}
