export const mailStatuses = ["waiting", "sent", "failed", "expired", "sample"] as const;
export type MailStatus = (typeof mailStatuses)[number];
