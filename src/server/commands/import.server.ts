import { createReadStream, existsSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { clientFieldLabels } from "~/features/imports/clients/fields";
import {
  type ClientPlan,
  getImport,
  importClients,
  planClients,
  runImports,
  surroundingsOf,
} from "~/features/imports/index.server";
import { type Choices, fileLimits, IGNORE, INTO_NOTE, isBusy } from "~/features/imports/model";
import { agency } from "~/features/settings/tables.server";
import type { Ctx } from "~/platform/context.server";
import { systemClock } from "~/platform/time/clock.server";
import { printJson, printSummary } from "./import-report.server";
import { currentConfig, withDatabase } from "./lifetime.server";

export type ImportOptions = { dryRun?: true; json?: true; column?: string[]; answer?: string[] };

const INSTEAD = "use Import on the CRM page instead";
const uses = [...Object.keys(clientFieldLabels), INTO_NOTE, IGNORE];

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

function choicesOf({ column = [], answer = [] }: ImportOptions): Choices {
  const columns = column.map((given): [number, string] => {
    const [, number, use = ""] = /^([1-9]\d*)=(.*)$/.exec(given) ?? [];
    if (uses.includes(use)) return [Number(number) - 1, use];
    throw new Error(
      `--column takes a column’s number and a field, as in 3=email. The fields are ${uses.join(", ")}.`,
    );
  });
  const answers = answer.map((given): [string, string] => {
    const [, id, value] = /^([^=]+)=(.+)$/.exec(given) ?? [];
    if (id && value) return [id, value];
    throw new Error("--answer takes a question and its answer, as in dates-5=day-first.");
  });
  return { columns: Object.fromEntries(columns), answers: Object.fromEntries(answers) };
}

function requireReady({ questions, lacksIdentity, columns }: ClientPlan, choices: Choices): void {
  const stray = Object.keys(choices.columns).find((index) => Number(index) >= columns.length);
  if (stray) throw new Error(`This file has no column ${Number(stray) + 1}.`);

  const open = questions.find(
    ({ id, isRequired, answer }) => !answer && (isRequired || id in choices.answers),
  );
  if (open) {
    const ways = open.options.map(
      ({ value, label }) => `--answer "${open.id}=${value}" for ${label}`,
    );
    throw new Error(`${open.text} Add ${ways.join(", or ")}.`);
  }
  if (lacksIdentity) {
    const found = columns.slice(0, 10).map(({ index, header }) => `${index + 1} “${header}”`);
    throw new Error(
      `No column is headed Name, Email, Phone or Business (found: ${found.join(", ")}). Rename one, or add for example --column 1=name.`,
    );
  }
}

/** Where no database has been made yet, nobody can match, and a dry run need not make one. */
async function dryRun(bytes: Buffer, choices: Choices): Promise<ClientPlan> {
  const { databaseUrl, dataDir } = currentConfig();
  if (databaseUrl || existsSync(join(dataDir, "database"))) {
    return withDatabase(INSTEAD, async (ctx) =>
      planClients(bytes, choices, await surroundingsOf(ctx)),
    );
  }
  const timeZone = agency.timeZone.default as string;
  return planClients(bytes, choices, {
    find: () => Promise.resolve([]),
    timeZone,
    now: systemClock.now(),
  });
}

async function run(ctx: Ctx, file: { name: string; bytes: Buffer }, choices: Choices) {
  // An import that was interrupted holds the one place, so it is finished first.
  await runImports(ctx);
  const { id, plan } = await importClients(ctx, file, choices, (plan) =>
    requireReady(plan, choices),
  );

  let state = await getImport(ctx, id);
  while (isBusy(state.status)) {
    await runImports(ctx, { maxBatches: 4 });
    state = await getImport(ctx, id);
    const done = state.created + state.updated + state.skipped + state.refused;
    if (process.stderr.isTTY) process.stderr.write(`${done} of ${state.total} rows\r`);
  }
  if (state.status !== "done") {
    throw new Error(
      "The import stopped part-way. Run it again to finish it, or undo it on the CRM’s Import page.",
    );
  }
  const { created, updated, skipped, refused } = state;
  return { ...plan, counts: { created, updated, skipped, refused } };
}

export async function importCommand(path: string, options: ImportOptions): Promise<void> {
  const choices = choicesOf(options);
  const bytes = await readFile(path);
  const plan = options.dryRun
    ? await dryRun(bytes, choices)
    : await withDatabase(INSTEAD, (ctx) => run(ctx, { name: basename(path), bytes }, choices));
  requireReady(plan, choices);
  if (options.json) printJson(plan);
  else printSummary(plan, { isDryRun: options.dryRun ?? false });
}
