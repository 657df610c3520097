import { clientName } from "~/features/clients/model";
import { fold } from "~/features/clients/search-text";
import { toLine } from "~/platform/schemas";
import { fullName } from "~/platform/text-rules";
import { plainWords } from "../reader/columns";
import { addressesIn, isAddress } from "../reader/people";
import type { Questions } from "../reader/questions";
import { overLimit, quoted } from "../reader/refusals";
import type { importNames } from "../tables.server";
import type { Books, KnownAssistant, KnownClient } from "./books.server";
import { type PlannedRow, settle } from "./planned-row";
import { inReadingOrder } from "./values";

const MAX_NAMES = 2000;
/** Each word is a search of its own, and a statement must be short. */
const WORDS_PER_LOOKUP = 20;
/** Further names are asked about as these are answered. */
const OPEN_QUESTIONS = 40;

const LEFT_OUT = "leave-out";
export const OWN_TIME = "no-client";

/** All that a row says of who someone is: a name, a business, an address. */
export type Mention = string[];

export type Match = Omit<typeof importNames.$inferInsert, "importId">;
type Entry<Person> = { person: Person; id: string; answer: string; label: string; keys: string[] };

/** The person, what the owner has said to do instead, or why the row must be refused. */
type Found<Person> = Person | typeof LEFT_OUT | typeof OWN_TIME | { refusal: string };

const addressIn = (text: string) => addressesIn(text).find(isAddress);
const keyOf = (text: string) => addressIn(text) ?? (plainWords(fold(text)) || text);
const keysOf = (text: string) => [keyOf(text), keyOf(inReadingOrder(text))];

export const mentionOf = (...texts: (string | null)[]): Mention =>
  texts.filter((text) => text !== null);

export function clientLabel(client: KnownClient): string {
  return clientName({ ...client, email: client.emails[0] ?? null });
}

function clientEntry(person: KnownClient): Entry<KnownClient> {
  const { id, businessName, emails } = person;
  const names = [fullName(person), businessName ?? ""].filter(Boolean);
  const label = [...names, ...emails.slice(0, 1)].join(" · ");
  return { person, id, label, answer: emails[0] ?? id, keys: [...names.map(keyOf), ...emails] };
}

function assistantEntry(person: KnownAssistant): Entry<KnownAssistant> {
  const { id, name, email } = person;
  return { person, id, label: `${name} · ${email}`, answer: email, keys: [keyOf(name), email] };
}

/** Ties the names in a file to the people who are here, and asks about each that it cannot. */
export class Names {
  /** The answers that this file was given, to be remembered for the next. */
  readonly answered: Match[] = [];
  private openCount = 0;

  constructor(
    private readonly books: Books,
    private readonly questions: Questions,
  ) {}

  assistants() {
    const entries = this.books.assistants.map(assistantEntry);
    return this.finder("assistant", entries, entries, {});
  }

  async clients(mentions: Mention[], { allowsNone = false } = {}) {
    const texts = [...new Set(mentions.flat())];
    if (texts.length > MAX_NAMES) throw overLimit(MAX_NAMES, "different client names");
    const longestWord = (text: string) =>
      fold(text)
        .split(/[^\p{L}\d]+/u)
        .sort((a, b) => b.length - a.length)[0] ?? "";
    const words = texts
      .filter((text) => !addressIn(text))
      .map(longestWord)
      .filter(Boolean);
    const found = [
      await this.books.findClients({
        emails: texts.flatMap((text) => addressIn(text) ?? []),
        words: [],
        ids: this.books.matches.flatMap(({ clientId }) => clientId ?? []),
      }),
    ];
    const distinct = [...new Set(words)];
    for (let at = 0; at < distinct.length; at += WORDS_PER_LOOKUP) {
      const some = distinct.slice(at, at + WORDS_PER_LOOKUP);
      found.push(await this.books.findClients({ emails: [], words: some, ids: [] }));
    }
    const likely = (await this.books.likelyClients()).map(clientEntry);
    const more: Record<string, string> = allowsNone
      ? { [OWN_TIME]: "No client: training or the agency’s own work" }
      : {};
    return this.finder("client", [...found.flat().map(clientEntry), ...likely], likely, more);
  }

  private finder<Person>(
    what: "client" | "assistant",
    entries: Entry<Person>[],
    likely: Entry<Person>[],
    more: Record<string, string>,
  ) {
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    const byKey = new Map<string, Entry<Person>[]>();
    for (const entry of byId.values()) {
      for (const key of new Set(entry.keys)) {
        if (!byKey.get(key)?.push(entry)) byKey.set(key, [entry]);
      }
    }

    const ask = (id: string, mention: Mention, alike: Entry<Person>[]): Found<Person> => {
      const typed = quoted(mention.join(", "));
      const refusal =
        alike.length > 1
          ? `${typed} matches more than one ${what}. Choose the right one.`
          : `No ${what} is named ${typed}. Choose a match, or import the ${what} first.`;
      if (this.openCount >= OPEN_QUESTIONS) return { refusal };

      const words = new Set(
        mention.flatMap((text) => keyOf(text).split(/[ @]/)).filter((word) => word.length > 2),
      );
      const likeness = ({ keys }: Entry<Person>) =>
        keys.flatMap((key) => key.split(" ")).filter((word) => words.has(word)).length;
      const near = [...byId.values()].filter(likeness).sort((a, b) => likeness(b) - likeness(a));
      const rest = likely.toSorted((a, b) => a.label.localeCompare(b.label));
      const offered = new Map(
        [...alike.slice(0, 20), ...near.slice(0, 20), ...rest].map((one) => [one.answer, one]),
      );
      const answer = this.questions.ask({
        id,
        text: `Which ${what} is ${typed}?`,
        options: [
          ...Object.entries({ [LEFT_OUT]: "No match: skip these rows", ...more }).map(
            ([value, label]) => ({ value, label }),
          ),
          ...Array.from(offered, ([value, { label }]) => ({ value, label })),
        ],
        isRequired: false,
        unanswered: "Choose…",
      });
      if (!answer) {
        this.openCount++;
        return { refusal };
      }
      const chosen = offered.get(answer);
      this.answered.push({
        question: id,
        clientId: (what === "client" ? chosen?.id : null) ?? null,
        assistantId: (what === "assistant" ? chosen?.id : null) ?? null,
        isOwnTime: answer === OWN_TIME,
      });
      return chosen?.person ?? (answer === OWN_TIME ? OWN_TIME : LEFT_OUT);
    };

    const asked = new Map<string, Found<Person>>();
    const find = (mention: Mention): Found<Person> => {
      // Whatever in the row points to anybody must point to the same one.
      const fits = mention
        .map((text) => keysOf(text).flatMap((key) => byKey.get(key) ?? []))
        .filter((some) => some.length > 0);
      const alike = [...new Set(fits.flat())];
      const [only, another] = alike.filter((entry) => fits.every((some) => some.includes(entry)));
      if (only && !another) return only.person;

      const id = toLine(`${what} ${mention.map(keyOf).join(" ")}`.slice(0, 190)).replace(
        /[ =]/g,
        "-",
      );
      const known = this.books.matches.find(({ question }) => question === id);
      if (!known) {
        // Two spellings that differ only in case or punctuation are one question.
        const answer = asked.get(id) ?? ask(id, mention, alike);
        asked.set(id, answer);
        return answer;
      }
      const entry = byId.get(known.clientId ?? known.assistantId ?? "");
      return entry?.person ?? (known.isOwnTime && OWN_TIME in more ? OWN_TIME : LEFT_OUT);
    };

    const seen = new Map<string, Found<Person>>();
    return (mention: Mention): Found<Person> => {
      const typed = mention.join("\n");
      const found = seen.get(typed) ?? find(mention);
      seen.set(typed, found);
      return found;
    };
  }
}

/** Gives back whom the row is about, or else settles the row and gives back undefined. */
export function personIn<Person extends { id: string }>(row: PlannedRow, found: Found<Person>) {
  if (typeof found === "string") settle(row, "skipped", "You chose to skip this name.");
  else if ("refusal" in found) settle(row, "refused", found.refusal);
  else return found;
  return undefined;
}
