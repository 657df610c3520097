export const notificationKinds = ["enquiries", "clients", "work", "money", "other"] as const;
export type NotificationKind = (typeof notificationKinds)[number];

export const startingMailChoices = { kinds: [] as NotificationKind[], wantsDigest: true };

// The first that fits decides, so that "replacement_invoice" would count as money.
const kindByWords: [NotificationKind, RegExp][] = [
  ["money", /_(invoice|payment|pay|paid|refund|order|billing|charge|dispute|fee|statement)s?_/],
  ["enquiries", /_(assessment|call|message|resource|enquiry|reply|booking)s?_/],
  [
    "clients",
    /_(client|placement|shortlist|agreement|renewal|replacement|check_in|rating|task)s?_/,
  ],
  ["work", /_(va|assistant|application|time|timer|timesheet|training|certificate|cover|week)s?_/],
  ["clients", /_(follow_up|handbook|candidate|hours|plan|promise|match|hold)s?_/],
];

/** Goes by the words in a type's name, so that a new type needs no entry here. */
export function kindOf(type: string): NotificationKind {
  return kindByWords.find(([, words]) => words.test(`_${type}_`))?.[0] ?? "other";
}

/** Mail about mail that failed could fail in its turn, without end. */
export const isMailable = (type: string) => type !== "mail_failed";
