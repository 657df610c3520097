import { createReadStream, existsSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { clientFieldLabels } from "~/features/imports/clients/fields";
import {
  emptyBooks,
  getImport,
  openBooks,
  planClients,
  planRecords,
  queuePlan,
  recordFieldsOf,
  runImports,
  startImport,
  surroundingsOf,
} from "~/features/imports/index.server";
import {
  type Choices,
  fileLimits,
  IGNORE,
  type ImportKind,
  importKinds,
  INTO_NOTE,
  isBusy,
  isDone,
} from "~/features/imports/model";
import { agency } from "~/features/settings/tables.server";
import type { Ctx } from "~/platform/context.server";
import { systemClock } from "~/platform/time/clock.server";
import { type Plan, printJson, printSummary } from "./import-report.server";
import { currentConfig, withDatabase } from "./lifetime.server";

export type ImportOptions = {
  kind?: string;
  dryRun?: true;
  json?: true;
  column?: string[];
  answer?: string[];
};

const pageFor = (kind: ImportKind) =>
  kind === "clients" ? "Import on the CRM page" : "Settings > Moving in";
const instead = (kind: ImportKind) => `use ${pageFor(kind)} instead`;

function kindOf({ kind = "clients" }: ImportOptions): ImportKind {
  const known = importKinds.find((one) => one === kind);
  if (!known) throw new Error(`--kind takes one of ${importKinds.join(", ")}.`);
  return known;
}

function usesOf(kind: ImportKind): string[] {
  const { fieldLabels, keepsNotes } =
    kind === "clients"
      ? { fieldLabels: clientFieldLabels, keepsNotes: true }
      : recordFieldsOf(kind);
  return [...Object.keys(fieldLabels), ...(keepsNotes ? [INTO_NOTE] : []), IGNORE];
}

async function readFile(path: string): Promise<Buffer> {
  // One byte past the limit is enough for the file to be refused.
  const stream = createReadStream(path, { end: fileLimits.megabytes * 1024 * 1024 });
  return buffer(stream).catch((error: unknown) => {
    const { code = "" } = error as NodeJS.ErrnoException;
    const reasons: Record<string, string> = {
      ENOENT: "there is no such file",
      EISDIR: "it is a folder",
      EACCES: "permission is denied",
    };
    throw new Error(`Could not read ${path}: ${reasons[code] ?? code}.`);
  });
}

function choicesOf(kind: ImportKind, { column = [], answer = [] }: ImportOptions): Choices {
  const uses = usesOf(kind);
  const columns = column.map((given): [number, string] => {
    const [, number, use = ""] = /^([1-9]\d*)=(.*)$/.exec(given) ?? [];
    if (uses.includes(use)) return [Number(number) - 1, use];
    throw new Error(
      `--column takes a column’s number and a field, as in 3=${kind === "clients" ? "email" : uses[0]}. The fields are ${uses.join(", ")}.`,
    );
  });
  const answers = answer.map((given): [string, string] => {
    const [, id, value] = /^([^=]+)=(.+)$/.exec(given) ?? [];
    if (id && value) return [id, value];
    throw new Error("--answer takes a question and its answer, as in dates-5=day-first.");
  });
  return { columns: Object.fromEntries(columns), answers: Object.fromEntries(answers) };
}

function requireReady(plan: Plan, choices: Choices): void {
  const { questions, columns } = plan;
  const stray = Object.keys(choices.columns).find((index) => Number(index) >= columns.length);
  if (stray) throw new Error(`This file has no column ${Number(stray) + 1}.`);

  const found = columns.slice(0, 10).map(({ index, header }) => `${index + 1} “${header}”`);
  if ("lacking" in plan && plan.lacking.length > 0) {
    throw new Error(
      `Could not find a column for ${plan.lacking.join(", or ")} (found: ${found.join(", ")}). Use the template’s column name, or add --column NUMBER=FIELD.`,
    );
  }
  const open = questions.find(
    ({ id, isRequired, answer }) => !answer && (isRequired || id in choices.answers),
  );
  if (open) {
    const ways = open.options.map(
      ({ value, label }) => `--answer "${open.id}=${value}" for ${label}`,
    );
    throw new Error(`${open.text} Add ${ways.join(", or ")}.`);
  }
  if ("lacksIdentity" in plan && plan.lacksIdentity) {
    throw new Error(
      `No column is named Name, Email, Phone or Business (found: ${found.join(", ")}). Rename one, or add an option such as --column 1=name.`,
    );
  }
}

/** The command has no visitors to hold up, and it reports on every row, so it needs no thread. */
async function planAgainst(
  ctx: Ctx,
  kind: ImportKind,
  bytes: Buffer,
  choices: Choices,
): Promise<Plan> {
  return kind === "clients"
    ? planClients(bytes, choices, await surroundingsOf(ctx))
    : planRecords(kind, bytes, choices, await openBooks(ctx));
}

/** Where no database has been made yet, nobody can match, and a dry run need not make one. */
async function dryRun(kind: ImportKind, bytes: Buffer, choices: Choices): Promise<Plan> {
  const { databaseUrl, dataDir } = currentConfig();
  if (databaseUrl || existsSync(join(dataDir, "database"))) {
    return withDatabase(instead(kind), (ctx) => planAgainst(ctx, kind, bytes, choices));
  }
  const timeZone = agency.timeZone.default as string;
  const now = systemClock.now();
  return kind === "clients"
    ? planClients(bytes, choices, { find: () => Promise.resolve([]), timeZone, now })
    : planRecords(kind, bytes, choices, emptyBooks(timeZone, now));
}

async function run(
  ctx: Ctx,
  kind: ImportKind,
  file: { name: string; bytes: Buffer },
  choices: Choices,
): Promise<Plan> {
  // An import that was interrupted holds the one place, so it is finished first.
  await runImports(ctx);
  const { id, plan } = await startImport(ctx, { kind, fileName: file.name }, async (queue) => {
    const plan = await planAgainst(ctx, kind, file.bytes, choices);
    requireReady(plan, choices);
    return { ...(await queuePlan(plan, queue)), plan };
  });

  let state = await getImport(ctx, id);
  while (isBusy(state.status)) {
    await runImports(ctx, { maxBatches: 4 });
    state = await getImport(ctx, id);
    const done = state.created + state.updated + state.skipped + state.refused;
    if (process.stderr.isTTY) process.stderr.write(`${done} of ${state.total} rows\r`);
  }
  if (!isDone(state.status)) {
    throw new Error(
      `The import stopped partway. Run it again to finish it, or use ${pageFor(kind)} to undo it.`,
    );
  }
  const { created, updated, skipped, refused } = state;
  return { ...plan, counts: { created, updated, skipped, refused } };
}

export async function importCommand(path: string, options: ImportOptions): Promise<void> {
  const kind = kindOf(options);
  const choices = choicesOf(kind, options);
  const bytes = await readFile(path);
  const plan = options.dryRun
    ? await dryRun(kind, bytes, choices)
    : await withDatabase(instead(kind), (ctx) =>
        run(ctx, kind, { name: basename(path), bytes }, choices),
      );
  requireReady(plan, choices);
  if (options.json) printJson(plan);
  else printSummary(plan, { isDryRun: options.dryRun ?? false });
}
