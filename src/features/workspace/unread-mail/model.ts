export const mailPaces = ["instant", "daily", "none"] as const;
export type MailPace = (typeof mailPaces)[number];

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
