export const steps = ["clients", "assistants", "agreements", "time", "stripe", "summary"] as const;
export type Step = (typeof steps)[number];

export const SUMMARY_PAGE_SIZE = 100;
