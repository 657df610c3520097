import { withNotes } from "~/features/clients/bulk/model";
import type { ClientPlan, RecordPlan } from "~/features/imports/index.server";
import { encodingLabels, IGNORE } from "~/features/imports/model";
import { toLine } from "~/platform/schemas";

export type Plan = ClientPlan | RecordPlan;

type Problem = { row: number | null; isRefused: boolean; message: string };

function problemsOf({ notices, rows }: Plan): Problem[] {
  return [
    ...notices.map((message) => ({ row: null, isRefused: false, message })),
    ...rows.flatMap(({ number, outcome, reason, warnings }) => {
      const isRefused = outcome === "refused";
      return (isRefused ? [reason] : warnings).map((message) => ({
        row: number,
        isRefused,
        message,
      }));
    }),
  ];
}

// A file's text may hold control characters, which a terminal would obey.
const warn = (text: string) => console.error(toLine(text));

function printProblems(problems: Problem[]) {
  for (const { row, isRefused, message } of problems) {
    warn(row === null ? message : `Row ${row}${isRefused ? " is refused" : ""}: ${message}`);
  }
}

/** Only Unicode is certain, so the reader gets to see how any other encoding came out. */
function printEncoding({ text }: Plan) {
  if (!text || text.encoding.startsWith("utf-")) return;
  warn(`This file was read as ${encodingLabels[text.encoding]}:`);
  for (const line of text.lines) warn(line);
  warn(
    `If letters look wrong, add --answer encoding=… (${Object.keys(encodingLabels).join(", ")}).`,
  );
}

function clientRows(plan: ClientPlan) {
  return plan.rows
    .filter(({ outcome, person }) => person && outcome !== "refused")
    .map(({ client, outcome, reason, person }) => ({
      firstName: client.firstName ?? null,
      lastName: client.lastName ?? null,
      email: client.email ?? null,
      phone: client.phone ?? null,
      businessName: client.businessName ?? null,
      websiteUrl: client.websiteUrl ?? null,
      monthlyRevenue: client.monthlyRevenue ?? null,
      hoursNeeded: client.hoursNeeded ?? null,
      primaryChallenges: client.primaryChallenges ?? [],
      timeZone: client.timeZone ?? null,
      stage: client.stage ?? null,
      priority: client.priority ?? null,
      source: client.source ?? null,
      createdAt: client.createdAt ?? null,
      followUpOn: client.followUpOn ?? null,
      notes: withNotes("", client.notes) || null,
      isArchived: person?.known?.isArchived ?? client.isArchived ?? false,
      outcome,
      reason,
    }));
}

/** A row that was refused only for whom it names is listed too, to show how it was read. */
function recordRows({ rows }: RecordPlan) {
  return rows.flatMap(({ values, outcome, reason }) =>
    values ? [{ ...values, outcome, reason }] : [],
  );
}

export function printJson(plan: Plan): void {
  const { created, updated, skipped, refused } = plan.counts;
  const rows = "lacking" in plan ? recordRows(plan) : clientRows(plan);
  const problems = problemsOf(plan);
  printEncoding(plan);
  printProblems(problems);
  console.log(
    JSON.stringify({ created, updated, skipped: skipped + refused, rows, problems }, null, 2),
  );
}

export function printSummary(plan: Plan, { isDryRun }: { isDryRun: boolean }): void {
  printEncoding(plan);
  printProblems(problemsOf(plan));
  for (const { id, text, options } of plan.questions.filter(({ answer }) => !answer)) {
    const some =
      "lacking" in plan
        ? ` (${options
            .slice(0, 4)
            .map(({ value }) => value)
            .join(", ")}${options.length > 4 ? ", …" : ""})`
        : "";
    warn(`${text} Answer with --answer ${id}=…${some}`);
  }
  const unused = plan.columns.filter(({ use, samples }) => use === IGNORE && samples.length > 0);
  if (unused.length > 0) {
    const names = unused.map(({ index, header }) => `${index + 1} “${header}”`);
    const remedy =
      "lacking" in plan
        ? "use one, add --column NUMBER=FIELD"
        : "keep one, add --column NUMBER=note";
    warn(`Columns left out: ${names.join(", ")}. To ${remedy}.`);
  }
  if ("total" in plan && plan.total) console.log(plan.total);

  const counts = Object.entries(plan.counts).map(
    ([outcome, count]) => `${count.toLocaleString("en-US")} ${outcome}`,
  );
  console.log(`${isDryRun ? "Dry run, nothing saved: " : ""}${counts.join(", ")}.`);
}
