import { and, eq, like, ne, not, or, type SQL, sql } from "drizzle-orm";
import type { Actor } from "~/platform/context.server";
import { containing } from "~/platform/db/rows.server";
import { may } from "~/platform/permissions";
import { searchWords, unfoldedWords } from "~/platform/search-words";
import { fullNameKey, joinedKey, namesKey, notesKey } from "../keys.server";
import { clients } from "../tables.server";

// Each of these is a condition on `clients`.

function everyWord(words: string[][], contains: (spelling: string) => SQL): SQL {
  return and(...words.map((spellings) => or(...spellings.map(contains)))) ?? sql`true`;
}

/** Every word of the term is in the name, business, address or phone. */
export function clientMatches(term: string): SQL {
  return everyWord(searchWords(term), (spelling) => like(clients.searchText, containing(spelling)));
}

export const mayReadNotes = (actor: Actor | null) => may(actor, "clients");

function notesMatch(actor: Actor | null, term: string): SQL | undefined {
  if (!mayReadNotes(actor)) return undefined;
  const notes = notesKey(clients.internalNotes);
  const contains = (spelling: string) =>
    sql`${notes} like ${notesKey(sql`${containing(spelling)}::text`)}`;
  return and(ne(clients.internalNotes, ""), everyWord(unfoldedWords(term), contains));
}

/** The client's details match, or the internal notes do and this person may read them. */
export const matchesFor = (actor: Actor | null, term: string) =>
  or(clientMatches(term), notesMatch(actor, term));

/** `isNamed`: the term is the whole of the first, last, full or business name. */
export function exactMatches(term: string) {
  const keyOf = (text: string) => joinedKey(sql`${text}::text`);
  const lastNameFirst = term.replace(/^(.+) (\S+)$/, "$2 $1");
  const isNamed = sql`${namesKey(clients)} && array[${keyOf(term)}, ${keyOf(lastNameFirst)}]`;
  return {
    isNamed,
    // Left to choose, the planner may walk the whole table in date order for a name that nobody has.
    isAmongNamed: sql`${clients.id} = any(array(select id from ${clients} where ${isNamed}))`,
    isFullName: eq(fullNameKey(clients), keyOf(term)),
  };
}

/** Divides `matchesFor` into groups, best first: the full name, another name, a part, the notes. */
export function matchesByRank(actor: Actor | null, term: string): SQL[] {
  const { isNamed, isAmongNamed, isFullName } = exactMatches(term);
  const [inDetails, inNotes] = [clientMatches(term), notesMatch(actor, term)];
  return [
    and(inDetails, isAmongNamed, isFullName),
    and(inDetails, isAmongNamed, not(isFullName)),
    and(inDetails, sql`not (${isNamed})`),
    inNotes && and(inNotes, sql`not (${inDetails})`),
  ].filter((group) => group !== undefined);
}
