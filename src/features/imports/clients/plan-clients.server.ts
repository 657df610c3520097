import {
  type Changes,
  changesTo,
  describeChanges,
  type IncomingClient,
  nameOf,
} from "~/features/clients/bulk/model";
import { NOTES_MAX_LENGTH } from "~/features/clients/model";
import { fold } from "~/features/clients/search-text";
import { type Choices, IGNORE, type Outcome } from "../model";
import { type Column, isTotalsRow, mapColumns } from "../reader/columns";
import { isAddress } from "../reader/people";
import { Questions } from "../reader/questions";
import { readTable } from "../reader/read-table.server";
import { quoted } from "../reader/refusals";
import type { Row } from "../reader/rows";
import { countOutcomes } from "../runs/planning.server";
import { type ClientField, isClientHeader, spellingsFor } from "./fields";
import { type FindClients, Matcher, type Person } from "./match-clients.server";
import { clientReader } from "./read-clients";

const identifying = ["name", "firstName", "lastName", "email", "phone", "businessName"];

export type PlannedRow = Row & {
  client: IncomingClient;
  outcome: Outcome;
  reason: string;
  warnings: string[];
  person?: Person;
  changes?: Changes;
};

export type Surroundings = { find: FindClients; timeZone: string; now: Date };

function settle(row: PlannedRow, outcome: Outcome, reason: string) {
  row.outcome = outcome;
  row.reason = reason;
}

function readRow(source: Row, read: ReturnType<typeof clientReader>): PlannedRow {
  const { number, cells } = source;
  if (isTotalsRow(source)) {
    const warnings = ["This looks like a totals row and will be skipped."];
    return { number, cells, client: {}, warnings, outcome: "skipped", reason: "No client." };
  }
  const { client, warnings, refusal } = read(source);
  const outcome = refusal ? "refused" : "created";
  return { number, cells, client, warnings, outcome, reason: refusal ?? "New client." };
}

function decide(row: PlannedRow, { known, client, firstRow, matchedBy, hasNamesake }: Person) {
  if (hasNamesake) {
    row.warnings.push(
      `Another client is also called only ${quoted(nameOf(client))}. If they are one person, merge them after the import.`,
    );
  }
  if (firstRow !== row.number) {
    settle(
      row,
      "skipped",
      `The same client as row ${firstRow}. Only that row’s blanks are filled in.`,
    );
    const [name, keptName] = [nameOf(row.client), nameOf(client)];
    if (name && fold(name) !== fold(keptName)) {
      row.warnings.push(
        `${quoted(name)} has the same email as ${quoted(keptName)}, so they count as one client.`,
      );
    }
    return;
  }
  client.notes &&= [...new Set(client.notes)];
  const givenLength = client.notes?.join("\n\n").length ?? 0;
  const changes = known && givenLength <= NOTES_MAX_LENGTH && changesTo(known, client);
  if (
    givenLength > NOTES_MAX_LENGTH ||
    (changes && (changes.internalNotes?.length ?? 0) > NOTES_MAX_LENGTH)
  ) {
    const limit = NOTES_MAX_LENGTH.toLocaleString("en-US");
    settle(row, "refused", `The client’s notes would be over the limit of ${limit} characters.`);
  } else if (changes) {
    const changed = describeChanges(changes);
    const found = `Found by ${matchedBy}${known.isArchived ? ", and stays archived" : ""}.`;
    if (changed) settle(row, "updated", `${found} Changes: ${changed}.`);
    else settle(row, "skipped", `${found} Nothing to change.`);
    row.changes = changes;
  }
}

function dropTakenAddresses(rows: PlannedRow[], matcher: Matcher) {
  const given = new Set<string>();
  for (const { person, outcome, warnings } of rows) {
    if (outcome !== "created" || !person?.client.otherEmails) continue;
    person.client.otherEmails = person.client.otherEmails.filter((email) => {
      const isFree = !matcher.isTaken(email) && !given.has(email);
      if (!isFree) warnings.push(`${email} belongs to another client, and is left out.`);
      given.add(email);
      return isFree;
    });
  }
}

function noticesOf(columns: Column<ClientField>[]): string[] {
  if (columns.some(({ use }) => use === "email")) return [];
  return columns
    .filter(({ use, samples }) => use === IGNORE && samples.length > 0 && samples.every(isAddress))
    .map(({ header }) => `The column ${quoted(header)} holds email addresses, and is left out.`);
}

/** Works out what a file would do to the clients, and changes nothing. */
export async function planClients(bytes: Buffer, choices: Choices, around: Surroundings) {
  const questions = new Questions(choices.answers);
  const table = await readTable(bytes, isClientHeader, questions);
  const columns = mapColumns(table, spellingsFor(table.headers), choices.columns);
  const read = clientReader({ ...around, rows: table.rows, columns, questions });
  const lacksIdentity = !columns.some(({ use }) => identifying.includes(use));
  const isReady = !lacksIdentity && !questions.isWaiting;

  const rows = (isReady ? table.rows : []).map((source) => readRow(source, read));

  const readable = rows.filter(({ outcome }) => outcome === "created");
  const matcher = await Matcher.load(
    readable.map(({ client }) => client),
    around.find,
  );
  for (const row of readable) {
    const match = matcher.match(row.client, row.number);
    if (typeof match === "string") settle(row, "refused", match);
    else row.person = match;
  }
  // This waits until every row is read, because a later row may fill in a person's blanks.
  for (const row of readable) if (row.person) decide(row, row.person);
  dropTakenAddresses(readable, matcher);

  return {
    columns,
    text: table.text,
    questions: questions.asked,
    notices: noticesOf(columns),
    lacksIdentity,
    isReady,
    rows,
    counts: countOutcomes(rows),
  };
}

export type ClientPlan = Awaited<ReturnType<typeof planClients>>;
