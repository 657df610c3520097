import { HOUR_MS } from "~/platform/time/durations";

export const stages = [
  "lead",
  "assessment_scheduled",
  "assessment_completed",
  "onboarding",
  "active",
  "paused",
  "churned",
] as const;
export type Stage = (typeof stages)[number];

export const stageLabels: Record<Stage, string> = {
  lead: "Lead",
  assessment_scheduled: "Assessment Scheduled",
  assessment_completed: "Assessment Completed",
  onboarding: "Onboarding",
  active: "Active",
  paused: "Paused",
  churned: "Churned",
};

export const priorities = ["low", "medium", "high"] as const;
export type Priority = (typeof priorities)[number];

export const priorityLabels: Record<Priority, string> = {
  low: "Low",
  medium: "Medium",
  high: "High",
};

export const clientSorts = [
  "newest",
  "oldest",
  "name",
  "name_reversed",
  "stage",
  "stage_reversed",
  "priority",
  "priority_reversed",
] as const;
export type ClientSort = (typeof clientSorts)[number];

/** In the assistant filter: clients who have none. */
export const NO_ASSISTANT = "none";

export const activityTypes = ["stage_change", "email", "call", "meeting", "note", "other"] as const;
export type ActivityType = (typeof activityTypes)[number];

export const enquiryKinds = ["assessment", "message"] as const;
export type EnquiryKind = (typeof enquiryKinds)[number];

/** The site's promise that a real person replies. */
export const REPLY_WITHIN_MS = 48 * HOUR_MS;

export function clientPath(clientId: string): string {
  return `/admin/crm/${clientId}`;
}
