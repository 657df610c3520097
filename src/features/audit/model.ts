export const auditKinds = [
  "sign-ins",
  "exports",
  "erasures",
  "money",
  "roles",
  "settings",
  "other",
] as const;
export type AuditKind = (typeof auditKinds)[number];

export const auditKindLabels: Record<AuditKind, string> = {
  "sign-ins": "Sign-ins",
  exports: "Exports",
  erasures: "Erasures and merges",
  money: "Money",
  roles: "Accounts and roles",
  settings: "Settings",
  other: "Everything else",
};

/** Matched against an action's name, by PostgreSQL. The first that fits decides; the rest are "other". */
export const auditKindPatterns: [AuditKind, string][] = [
  ["sign-ins", "^account\\.(sign|code_refused|.*sessions?_ended)|^client\\.(sign|page_link)"],
  ["exports", "export|download"],
  ["erasures", "erased|merged|^application\\.deleted|^imports\\.undone"],
  ["roles", "^(account|team)\\.|^assistant\\.status"],
  ["settings", "^(settings|site|backups?)\\."],
  ["money", "^(billing|pay|agreement|package|invoice|order|hours)|pay_rate|payment|refund|price"],
];
