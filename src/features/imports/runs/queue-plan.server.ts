import { randomUUID } from "node:crypto";
import type { ClientPlan } from "../clients/plan-clients.server";
import { unreadable } from "../reader/refusals";
import type { Match } from "../records/names.server";
import type { RecordPlan } from "../records/plan-file.server";

/** A few rows with long notes make as long a statement as many without. */
const BATCH_CHARACTERS = 1_000_000;

type Refused = { number: number; cells: string[]; reason: string };

/** Where an import's rows are stored until the job writes them. */
export type Queue = {
  waitingPerBatch: number;
  refusedPerBatch: number;
  /** Takes one batch for a `Writer`, as JSON. */
  addWaiting: (rows: string) => Promise<void>;
  addRefused: (rows: Refused[]) => Promise<void>;
  rememberNames: (matches: Match[]) => Promise<void>;
};

export type Queued = { headers: string[]; total: number; skipped: number; refused: number };

function waitingIn(plan: ClientPlan | RecordPlan): unknown[] {
  if ("matches" in plan) return plan.rows.flatMap(({ work }) => work ?? []);
  return plan.rows.flatMap(({ outcome, person }) => {
    if (!person || (outcome !== "created" && outcome !== "updated")) return [];
    const { known, client } = person;
    return [Object.assign(client, { id: known?.id ?? client.id ?? randomUUID() })];
  });
}

function* inShortBatches<Item>(items: Item[], size: number): Generator<Item[]> {
  let [batch, characters] = [[] as Item[], 0];
  for (const item of items) {
    characters += JSON.stringify(item).length;
    if (batch.push(item) < size && characters < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Stores the rows that change something, and those that were refused. */
export async function queuePlan(plan: ClientPlan | RecordPlan, queue: Queue): Promise<Queued> {
  if (!plan.isReady) throw unreadable("Answer the questions about this file first.");

  const waiting = waitingIn(plan);
  // Undo is how a wrong match is forgotten, and an import that adds nothing has no undo.
  if ("matches" in plan && waiting.length > 0) await queue.rememberNames(plan.matches);
  for (const rows of inShortBatches(waiting, queue.waitingPerBatch)) {
    await queue.addWaiting(JSON.stringify(rows));
  }
  const refused = plan.rows.flatMap(({ outcome, number, cells, reason }) =>
    outcome === "refused" ? [{ number, cells, reason }] : [],
  );
  for (const rows of inShortBatches(refused, queue.refusedPerBatch)) await queue.addRefused(rows);

  const { skipped } = plan.counts;
  return {
    headers: plan.columns.map(({ header }) => header),
    total: waiting.length + skipped + refused.length,
    skipped,
    refused: refused.length,
  };
}
