export const notificationKinds = ["enquiries", "clients", "work", "money", "other"] as const;
export type NotificationKind = (typeof notificationKinds)[number];

export const startingMailChoices = { kinds: [] as NotificationKind[], wantsDigest: true };

// The first that fits decides, so that "replacement_invoice" would count as money.
const kindByWords: [NotificationKind, string][] = [
  ["money", "invoice|payment|pay|payout|paid|refund|order|billing|charge|dispute|fee|stripe"],
  ["enquiries", "assessment|call|message|resource|enquiry|reply|booking"],
  ["clients", "client|placement|replacement|task|handbook|follow_up|check_in|rating|promise"],
  ["clients", "shortlist|candidate|interview|hold|assistant_needed|running_out"],
  ["clients", "agreement|offer|renewal|plan|service"],
  ["work", "va|assistant|application|training|certificate|cover|time|timer|timesheet|week|hour"],
];

/** Goes by the words in a type's name, so that a new type needs no entry here. */
export function kindOf(type: string): NotificationKind {
  const fits = (words: string) => new RegExp(`_(${words})s?_`).test(`_${type}_`);
  return kindByWords.find(([, words]) => fits(words))?.[0] ?? "other";
}

/** Mail about mail that failed could fail in its turn, without end. */
export const isMailable = (type: string) => type !== "mail_failed";
