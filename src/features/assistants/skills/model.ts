import { fold } from "~/platform/search-words";

/** `formerNames`, oldest first, let a form or a file from before a rename still find the skill. */
export type Skill = { name: string; formerNames: string[] };

const startingSkillNames = [
  "Executive support",
  "Operations",
  "Client communications",
  "Calendar and inbox",
  "Light marketing",
  "Content coordination",
  "Customer service",
] as const;
export type StartingSkill = (typeof startingSkillNames)[number];

/** The list until the owner first changes it. */
export const startingSkills: Skill[] = startingSkillNames.map((name) => ({
  name,
  formerNames: [],
}));

export const skillLimits = {
  skills: 40,
  /** Of a skill, a tool or a language. */
  name: 40,
  tools: 30,
  languages: 10,
} as const;

export const isSameName = (a: string, b: string) => fold(a) === fold(b);

export const hasName = (names: string[], name: string) =>
  names.some((one) => isSameName(one, name));

/** Keeps the first spelling of each. */
export function distinctNames(names: string[]): string[] {
  const spellings = new Map<string, string>();
  for (const name of names) if (!spellings.has(fold(name))) spellings.set(fold(name), name);
  return [...spellings.values()];
}

/** The names in a text such as "Notion, Slack". */
export const namesIn = (text: string) =>
  text
    .split(/[,;\n]/)
    .map((name) => name.trim())
    .filter(Boolean);

export function findSkill(list: Skill[], typed: string): Skill | undefined {
  return (
    list.find(({ name }) => isSameName(name, typed)) ??
    list.find(({ formerNames }) => hasName(formerNames, typed))
  );
}

/** The skills that were meant, in the list's order, and the names that are not on the list. */
export function matchSkills(list: Skill[], typed: string[]) {
  const meant = typed.map((name) => findSkill(list, name));
  return {
    skills: list.filter((skill) => meant.includes(skill)).map(({ name }) => name),
    unknown: typed.filter((_, place) => !meant[place]),
  };
}

/** The starting skills that this one is, or was before it was renamed or took their place. */
export const originsOf = ({ name, formerNames }: Skill): StartingSkill[] =>
  startingSkillNames.filter((starting) => hasName([name, ...formerNames], starting));

/** A form of someone's skills that neither a rename nor a new order of the list changes. */
export function lastingNames(list: Skill[], held: string[]): string[] {
  const firstNames = held.map((name) => findSkill(list, name)?.formerNames[0] ?? name);
  const { skills, unknown } = matchSkills(startingSkills, firstNames);
  return [...skills, ...unknown.sort()];
}

/** Suggested after those that the agency's own assistants list. */
export const commonTools = namesIn(`Gmail, Google Calendar, Google Workspace, Outlook, Slack, Notion
  Canva, Asana, Trello, ClickUp, Airtable, Zoom, Calendly, QuickBooks, Xero, Excel, Shopify, HubSpot
  Salesforce, Mailchimp, Zendesk, WordPress, Squarespace, Dubsado, HoneyBook, Kajabi, Zapier`);
export const commonLanguages = namesIn("English, Spanish, French, Portuguese, German, Filipino");
