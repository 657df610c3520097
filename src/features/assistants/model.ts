export const assistantStatuses = ["available", "busy", "training", "on_leave", "inactive"] as const;
export type AssistantStatus = (typeof assistantStatuses)[number];

export const applicationStatuses = [
  "applied",
  "screening",
  "test_task",
  "accepted",
  "declined",
] as const;
export type ApplicationStatus = (typeof applicationStatuses)[number];

export const timeOffStatuses = ["requested", "approved", "declined"] as const;
export type TimeOffStatus = (typeof timeOffStatuses)[number];

export const regions = ["us", "americas", "europe", "africa", "asia_pacific"] as const;
export type Region = (typeof regions)[number];

/** In her own zone. Days are 1 (Monday) to 7, and a `to` before `from` falls on the next day. */
export type WorkingHours = { days: number[]; from: string; to: string };

export function assistantPath(assistantId: string): string {
  return `/admin/vas/${assistantId}`;
}
