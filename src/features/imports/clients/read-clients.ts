import type { IncomingClient } from "~/features/clients/bulk/model";
import { CHURN_REASON_MAX_LENGTH, stageLabels } from "~/features/clients/model";
import { toLine } from "~/platform/schemas";
import { DAY_MS } from "~/platform/time/durations";
import { INTO_NOTE } from "../model";
import { amountReader, formatAmount } from "../reader/amounts";
import type { Column } from "../reader/columns";
import { dateReader, instantsIn } from "../reader/dates";
import { readTimeZone } from "../reader/people";
import type { Questions } from "../reader/questions";
import { readersOf, memoized, RowReader, toParagraphs, wordReader } from "../reader/row-reader";
import type { Row } from "../reader/rows";
import type { ClientField } from "./fields";
import { readEmails, readName, readPhones } from "./read-contact";
import { readId, readPriority, readStage, readWebAddress, readYesOrNo } from "./values";

type ClientColumn = Column<ClientField>;
type Setting = {
  rows: Row[];
  columns: ClientColumn[];
  questions: Questions;
  timeZone: string;
  now: Date;
};

/** Looks over whole columns, asks what they leave open, and gives back the reader of one row. */
export function clientReader({ rows, columns, questions, timeZone, now }: Setting) {
  // Our own export holds values as they were saved, which must come back letter for letter.
  const isOurs = columns.some((column) => column.use === "id");
  const rowReader = RowReader.over(columns, { isLiteral: isOurs });

  const dates = (column: ClientColumn) => dateReader(rows, column, questions);
  const firstContacts = readersOf(columns, "createdAt", dates);
  const followUps = readersOf(columns, "followUpOn", dates);
  const amounts = isOurs
    ? null
    : readersOf(columns, "monthlyRevenue", (column) => amountReader(rows, column, questions));
  const stages = readersOf(columns, "stage", (column) =>
    wordReader({ rows, column, questions, read: readStage, labels: stageLabels, what: "stage" }),
  );
  const priorities = memoized(readPriority);
  const zones = memoized(readTimeZone);
  const toInstant = instantsIn(timeZone);

  function readFirstContact(cell: string, column: ClientColumn) {
    const typed = firstContacts(cell, column);
    const at = typed && toInstant(typed).getTime();
    if (at === null || at > now.getTime() + DAY_MS) return null;
    return new Date(Math.min(at, now.getTime())).toISOString();
  }

  function readRevenue(row: RowReader<ClientField>) {
    const [first] = row.cells("monthlyRevenue");
    const amount = first && amounts?.(first.cell, first.column);
    // A range such as "$5K to $10K" is as good an answer as an amount.
    return amount ? formatAmount(amount) : row.line("monthlyRevenue", 60);
  }

  function readChallenges(cell: string) {
    const parts = cell.split(isOurs ? "\n" : /[,;\n]|:::/).map(toLine);
    const challenges = [...new Set(parts)].filter(Boolean);
    const fit = challenges.length <= 20 && challenges.every((text) => text.length <= 100);
    return fit && challenges.length > 0 ? challenges : null;
  }

  return (source: Row) => {
    const row = rowReader(source);
    const { firstName, lastName } = readName(row);
    const { email, otherEmails } = readEmails(row);
    const hours = row.line("hoursNeeded", 60);
    const origin = row.line("source", 300);
    const client: IncomingClient = {
      id: row.value("id", readId, "is not an Alongside ID"),
      firstName,
      lastName,
      email,
      otherEmails,
      phone: readPhones(row),
      businessName: row.line("businessName", 120),
      websiteUrl: row.value("websiteUrl", readWebAddress, "is not a web address"),
      monthlyRevenue: readRevenue(row),
      hoursNeeded: isOurs ? hours : hours?.replace(/^(\d+)[.,]00?$/, "$1"),
      primaryChallenges: row.value(
        "primaryChallenges",
        readChallenges,
        "is not a list of up to 20 short challenges",
      ),
      timeZone: row.value("timeZone", zones, "is not a recognized time zone"),
      stage: row.value("stage", stages, "is not one of the seven stages"),
      churnReason: row.text("churnReason", CHURN_REASON_MAX_LENGTH),
      priority: row.value("priority", priorities, "is not low, medium or high"),
      source: isOurs ? origin : origin?.toLowerCase(),
      createdAt: row.value("createdAt", readFirstContact, "is not a date in the past"),
      followUpOn: row.value("followUpOn", followUps, "is not a date")?.date,
      isArchived: row.value("isArchived", readYesOrNo, "is not yes or no"),
      notes: undefined,
    };
    for (const { column, cell } of row.cells(INTO_NOTE)) row.keep(column.header, cell);
    const notes = [...row.cells("notes").map(({ cell }) => toParagraphs(cell)), ...row.kept];
    if (notes.length > 0) client.notes = notes.filter(Boolean);

    if (!(firstName ?? lastName ?? email ?? client.phone ?? client.businessName)) {
      row.refuse("This row has no name, email, phone or business.");
    }
    return { client, warnings: row.warnings, refusal: row.refusal };
  };
}
