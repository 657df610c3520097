export const mailStatuses = ["waiting", "sent", "failed", "expired", "sample"] as const;
export type MailStatus = (typeof mailStatuses)[number];

/** An email that can still be sent. */
export const isUnsent = ({ status }: { status: MailStatus }) =>
  status === "waiting" || status === "failed";
