import { recognizeHeader, spelled, type Spellings } from "../reader/columns";

/** Each label is also the column's name in our own export. */
export const clientFieldLabels = {
  name: "Full Name",
  firstName: "First Name",
  lastName: "Last Name",
  email: "Email",
  otherEmails: "Other Emails",
  phone: "Phone",
  businessName: "Business",
  websiteUrl: "Website",
  monthlyRevenue: "Monthly Revenue",
  hoursNeeded: "Hours Needed",
  primaryChallenges: "Challenges",
  timeZone: "Time Zone",
  stage: "Stage",
  churnReason: "Reason for Leaving",
  priority: "Priority",
  source: "Source",
  createdAt: "First Contact",
  followUpOn: "Follow-up",
  isArchived: "Archived",
  notes: "Internal Notes",
  id: "Alongside ID",
};
export type ClientField = keyof typeof clientFieldLabels;

// Pipedrive puts "Person" before every name, and Calendly "Invitee". Its "User" is the host.
const whose = "(?:(?:person|contact|clients?|customer|invitee|lead|founder|your) )?";
const named = (...patterns: string[]) => spelled(...patterns.map((name) => `${whose}(?:${name})`));

const email = "(?:e mail|mail)(?: address| addr| id)?";
const phone = "(?:phone|telephone|tel|ph)(?: number| no| num| nr)?";
const kinds = (thing: string, ...sorts: string[]) =>
  sorts.map((sort) => `(?:${sort}) ${thing}(?: \\d)?|${thing} (?:${sort})`);

const clientSpellings: Spellings<ClientField> = {
  id: spelled("alongside id"),
  firstName: named("first name|given name|first|f name|forename|vorname|prenom"),
  lastName: named("last name|family name|surname|last|l name|nachname|apellidos?"),
  name: [
    ...named("(?:full )?name|first (?:and )?last name|nombre|nom"),
    ...spelled("display name", "contact(?: person)?|client|customer|founder|person|lead"),
  ],
  email: named(
    `(?:primary |main )?${email}|e mails|correo|courriel`,
    "e mail 1(?: value| address)?",
    ...kinds(email, "work|business", "home|personal", "other|secondary|alternate"),
    "e mail(?: address)? \\d(?: value| address)?",
  ),
  otherEmails: spelled("other emails|additional email addresses"),
  phone: named(
    `(?:primary |main |best )?${phone}|phones|telefon|telefono|contact (?:number|no)`,
    "phone 1(?: value)?",
    `(?:mobile|cell|whats app)(?: ${phone}| number| no)?|${phone} (?:mobile|cell)`,
    ...kinds(phone, "work|business|office", "home|personal", "company main|other"),
    "phone \\d(?: value)?|text reminder number",
  ),
  businessName: named(
    "(?:business|company|organi[sz]ation(?: 1)?|org)(?: name)?|firma|empresa|entreprise",
    "(?:primary )?associated company(?: name)?|account name|brand",
  ),
  websiteUrl: named(
    "(?:company |business )?web (?:site|page)(?: url| address| 1 value)?|url|web|site",
  ),
  monthlyRevenue: named("(?:monthly )?revenue(?: usd| eur| gbp)?|revenue (?:per |a )?month"),
  hoursNeeded: named("hours(?: needed| wanted)?(?: (?:per |a )?month)?|monthly hours"),
  primaryChallenges: named("(?:primary |main )?challenges?|pain points?"),
  timeZone: named("time zone|tz"),
  stage: named("(?:crm |pipeline |deal )?stage", "lifecycle stage", "status"),
  churnReason: named("reason for leaving|churn reason|lost reason"),
  priority: named("priority"),
  source: named(
    "source|original (?:traffic )?source|utm source",
    "(?:how|where) did you (?:hear about|find) (?:us|me)",
  ),
  createdAt: named(
    "first contact(?:ed)?(?: date)?",
    "(?:date )?(?:created|added)(?: at| on| date)?|create date|creation date",
    "event created date time",
    "submitted(?: at| on)?|(?:submit|submission) (?:date|time)|date submitted|time stamp",
  ),
  followUpOn: named("(?:next )?follow up(?: date| on| due)?|next (?:contact|activity) date"),
  isArchived: named("(?:is )?archived"),
  notes: named("(?:internal |meeting )?notes?|comments?|remarks?"),
};

export const isClientHeader = (header: string) => recognizeHeader(clientSpellings, header) !== null;

/** In an Outlook or Google address book, Priority is a mail setting that says Normal for everyone. */
export function spellingsFor(headers: string[]): Spellings<ClientField> {
  const isAddressBook = headers.some((header) => /^sensitivity$/i.test(header));
  return isAddressBook ? { ...clientSpellings, priority: [] } : clientSpellings;
}
