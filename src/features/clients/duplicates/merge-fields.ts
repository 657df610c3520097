import { detailLabels } from "../model";

/** What an admin chooses between when two records become one. */
export const mergeFields = [
  "firstName",
  "lastName",
  "email",
  "phone",
  "businessName",
  "websiteUrl",
  "monthlyRevenue",
  "hoursNeeded",
  "timeZone",
  "stage",
  "priority",
] as const;
export type MergeField = (typeof mergeFields)[number];

export const mergeFieldLabels: Record<MergeField, string> = {
  ...detailLabels,
  stage: "Stage",
  priority: "Priority",
};
