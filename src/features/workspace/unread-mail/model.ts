export const mailPaces = ["instant", "daily", "none"] as const;
export type MailPace = (typeof mailPaces)[number];

/** How long a message may go unseen before it is mailed. */
export const UNSEEN_MINUTES = 5;

export const paceWords: Record<MailPace, { label: string; detail: string }> = {
  instant: {
    label: "Instant",
    detail: `One email for what you have not seen within ${UNSEEN_MINUTES} minutes`,
  },
  daily: { label: "Daily", detail: "One email a day, if anything is unread" },
  none: { label: "None", detail: "Unread messages show only in the portal" },
};

/** Hours are whole hours from 0 to 23, on the person's own clock. */
export type MailChoice = {
  pace: MailPace;
  dailyHour: number;
  hasQuietHours: boolean;
  quietFromHour: number;
  quietUntilHour: number;
};

export const startingMailChoice: MailChoice = {
  pace: "instant",
  dailyHour: 8,
  hasQuietHours: true,
  quietFromHour: 22,
  quietUntilHour: 7,
};

export function isQuietHour(choice: MailChoice, hour: number): boolean {
  const { hasQuietHours, quietFromHour: from, quietUntilHour: until } = choice;
  if (!hasQuietHours) return false;
  return from < until ? hour >= from && hour < until : hour >= from || hour < until;
}

export const unreadMailFormValues = (saved: MailChoice & { timeZone: string }) => ({
  pace: saved.pace,
  dailyHour: String(saved.dailyHour),
  hasQuietHours: saved.hasQuietHours,
  quietFromHour: String(saved.quietFromHour),
  quietUntilHour: String(saved.quietUntilHour),
  timeZone: saved.timeZone,
});
