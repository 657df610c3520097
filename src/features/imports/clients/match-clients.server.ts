import {
  changesTo,
  type Clues,
  type IncomingClient,
  type KnownClient,
  nameOf,
} from "~/features/clients/bulk/model";
import { fold } from "~/features/clients/search-text";
import { inBatches } from "~/platform/db/bulk.server";
import { fullName } from "~/platform/text-rules";

/** A lookup that finds every one of them must still be a short statement. */
const LOOKUP_SIZE = 500;

export type FindClients = (clues: Clues) => Promise<KnownClient[]>;

/** One person, who may be described by several rows. */
export type Person = {
  firstRow: number;
  client: IncomingClient;
  known: KnownClient | undefined;
  matchedBy: string;
  /** Another client or row has the same single name, and nothing shows whether they are one. */
  hasNamesake?: boolean;
};

/** A person with no email is matched by name and phone, or else by name and business. */
function likeness({
  firstName = "",
  lastName = "",
  phone,
  businessName,
}: IncomingClient | KnownClient): string {
  return fold(`${firstName}${lastName}|${phone ?? `|${businessName ?? ""}`}`).replaceAll(" ", "");
}

/**
 * Different emails mean different people. A name alone is too little to match someone who has an
 * email.
 */
function mayBeOne(client: IncomingClient, otherHasEmail: boolean): boolean {
  const isBareName = !client.phone && !client.businessName;
  return isBareName ? !client.email && !otherHasEmail : !client.email || !otherHasEmail;
}

/** Many people are called Amy, so such a row never joins another or changes a client. */
const isHalfAName = ({ firstName, lastName, id, email, phone, businessName }: IncomingClient) =>
  !(firstName && lastName) && !id && !email && !phone && !businessName;

const hasEmail = (person?: Person) => Boolean(person?.client.email ?? person?.known?.emails[0]);
const filled = (values: (string | undefined)[]) => values.filter((value) => value !== undefined);

/** The first row about a person wins. Later rows fill in its blanks and add their notes. */
function fillIn(first: IncomingClient, later: IncomingClient): IncomingClient {
  const given = Object.entries<unknown>(first).filter(([, value]) => value !== undefined);
  const notes = first.notes ?? [];
  notes.push(...(later.notes ?? []));
  return { ...later, ...Object.fromEntries(given), notes };
}

/** Ties each row to a client who is already here, or to an earlier row about the same person. */
export class Matcher {
  /** By id and by address, which can never be mistaken for each other. */
  private readonly known = new Map<string, KnownClient>();
  private readonly people = new Map<string, Person>();
  private readonly knownAlike = new Map<string, KnownClient[]>();
  private readonly peopleAlike = new Map<string, Person>();
  private readonly halfNames = new Set<string>();

  static async load(clients: IncomingClient[], find: FindClients): Promise<Matcher> {
    const matcher = new Matcher();
    for (const batch of inBatches(clients, LOOKUP_SIZE)) {
      const emails = filled(
        batch.flatMap(({ email, otherEmails = [] }) => [email, ...otherEmails]),
      );
      matcher.learn(await find({ ids: filled(batch.map(({ id }) => id)), emails }));

      const rest = batch.filter(({ id, email }) => !matcher.knownAs(id) && !matcher.knownAs(email));
      const names = rest.filter(({ phone }) => !phone).map(nameOf);
      if (rest.length > 0) {
        matcher.learn(await find({ phones: filled(rest.map(({ phone }) => phone)), names }));
      }
    }
    return matcher;
  }

  private learn(found: KnownClient[]) {
    for (const client of found.filter(({ id }) => !this.known.has(id))) {
      for (const key of [client.id, ...client.emails]) this.known.set(key, client);
      const key = likeness(client);
      const alike = this.knownAlike.get(key);
      if (alike) alike.push(client);
      else this.knownAlike.set(key, [client]);
    }
  }

  private knownAs = (key = "") => this.known.get(key);
  private personAs = (key = "") => this.people.get(key);

  /** Whether the address is anyone's, in the CRM or in the file. */
  isTaken(email: string): boolean {
    return this.known.has(email) || this.people.has(email);
  }

  private conflictOf({ id, email }: IncomingClient): string | null {
    const [byId, byEmail] = [this.knownAs(id), this.knownAs(email)];
    if (byId && byEmail && byId !== byEmail) {
      return `This row’s email belongs to another client, ${fullName(byEmail) || "who has no name"}.`;
    }
    const [sameId, sameEmail] = [this.personAs(id), this.personAs(email)];
    if (sameId && sameId.client.email !== email) {
      return `This row has the same Alongside ID as row ${sameId.firstRow}. For a new client, leave the ID blank.`;
    }
    return byId && sameEmail && sameEmail.known !== byId
      ? `This row has the same email as row ${sameEmail.firstRow}, which is a different client.`
      : null;
  }

  /** It is taken for a client only where it adds nothing, as when a file is imported twice. */
  private matchHalfAName(client: IncomingClient, row: number): Person {
    const key = likeness(client);
    const alike = this.knownAlike.get(key) ?? [];
    const [known] = alike
      .filter(({ id, emails }) => emails.length === 0 && !this.people.has(id))
      .filter((other) => Object.keys(changesTo(other, client)).length === 0)
      // A namesake with more notes is left for the row that has them.
      .sort((a, b) => a.internalNotes.length - b.internalNotes.length);
    const hasNamesake = !known && (alike.length > 0 || this.halfNames.has(key));
    const person = { firstRow: row, client, known, matchedBy: "name", hasNamesake };
    if (known) this.people.set(known.id, person);
    this.halfNames.add(key);
    return person;
  }

  /** The person whom the row is about, or the reason why that cannot be told. */
  match(client: IncomingClient, row: number): Person | string {
    if (isHalfAName(client)) return this.matchHalfAName(client, row);
    const conflict = this.conflictOf(client);
    if (conflict) return conflict;

    const { id, email } = client;
    const key = likeness(client);
    let known = this.knownAs(id) ?? this.knownAs(email);
    let matchedBy = this.knownAs(email) ? "email" : "ID";
    let person = this.personAs(known?.id) ?? this.personAs(id) ?? this.personAs(email);

    if (!known && !person) {
      matchedBy = client.phone
        ? "name and phone"
        : client.businessName
          ? "name and business"
          : "name";
      // Rows of our own export with different ids are different clients, however alike.
      const earlier = id ? undefined : this.peopleAlike.get(key);
      const alike = (this.knownAlike.get(key) ?? []).filter((other) => {
        const claimed = this.personAs(other.id);
        return !(id && claimed) && mayBeOne(client, other.emails.length > 0 || hasEmail(claimed));
      });
      if (earlier && mayBeOne(client, hasEmail(earlier))) person = earlier;
      else if (alike.length > 1) {
        return `${alike.length} clients have this ${matchedBy}. Merge them, or add an email to this row.`;
      } else {
        known = alike[0];
        person = this.personAs(known?.id);
      }
    }

    if (person) person.client = fillIn(person.client, client);
    person ??= { firstRow: row, client, known, matchedBy };
    for (const name of [id, email, known?.id]) if (name) this.people.set(name, person);
    if (!email || !this.peopleAlike.has(key)) this.peopleAlike.set(key, person);
    return person;
  }
}
