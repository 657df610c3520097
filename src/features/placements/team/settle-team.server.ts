// Every change to a client's team passes through here: facts first, then the rule, then the news.
import { eq } from "drizzle-orm";
import { followFirstDay } from "~/features/agreements/index.server";
import { startMayMove } from "~/features/agreements/model";
import { logActivity } from "~/features/clients/index.server";
import { handOverTasks } from "~/features/workspace/tasks/hand-over.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { fullName } from "~/platform/text-rules";
import { closeCheckIns } from "../check-ins/close.server";
import { lockClient } from "../client-access.server";
import { compareLineups } from "../lineup/compare-lineups";
import { deriveLineup } from "../lineup/derive-lineup";
import { loadRecords, loadRecordsOf } from "../lineup/load-facts.server";
import { isPlaced, type Lineup, type Stint, type TeamFacts } from "../lineup/model";
import { isSaved, saveLineup } from "../lineup/save-lineup.server";
import { isActive } from "../model";
import { recordOf } from "../news/staff-words";
import { type Client, tellAssistants, tellClient } from "../news/tell-of-changes.server";
import { listPlacements } from "../queries.server";
import { placements } from "../tables.server";
import { askToDivideHours, keepWithinCapacity, warnOfReturningHours } from "./follow-plan.server";

export const record = (ctx: Ctx, clientId: string, description: string) =>
  logActivity(ctx, { clientId, type: "other", description });

/** Who hears of a change. An import tells no one, and a plan that is called off has its own email. */
export type Audience = { tells?: "everyone" | "assistants" | "no one" };

export type Team = { facts: TeamFacts; lineup: Lineup };

/** The successor, or the assistant who was being covered, or else whoever comes after that one. */
function heirOf(stints: Stint[], { id, coversId }: Stint): Stint | undefined {
  const heir = stints.find((one) => one.id === coversId);
  if (heir) return isPlaced(heir) ? heir : heirOf(stints, heir);
  return stints.find((one) => one.replacesId === id && isPlaced(one));
}

async function handOver(ctx: Ctx, clientId: string, { stints, today }: Lineup, leaving: Stint) {
  const { assistantId } = leaving;
  const isStaying = (one: Stint) =>
    one.assistantId === assistantId && isPlaced(one) && (!one.coversId || one.startsOn <= today);
  if (stints.some(isStaying)) return;
  await handOverTasks(ctx, { clientId, assistantId }, heirOf(stints, leaving)?.assistantId ?? null);
}

/** A plan that waits for an assistant starts with the first of them, and moves when that day does. */
async function startPlan(ctx: Ctx, client: Client, { facts, lineup }: Team): Promise<Team> {
  if (!facts.service || !startMayMove(facts.service, facts.today)) return { facts, lineup };
  const own = lineup.stints.filter((one) => isPlaced(one) && !one.coversId);
  await followFirstDay(ctx, client.id, own.map(({ startsOn }) => startsOn).sort()[0] ?? null);
  return { facts: (await loadRecordsOf(ctx, client.id)).facts, lineup };
}

/** Saves the rule's answer, and acts on how it differs from `known`, or from the last one saved. */
async function settle(ctx: Ctx, client: Client, known?: Lineup, { tells }: Audience = {}) {
  const records = await loadRecordsOf(ctx, client.id);
  const { facts } = records;
  const before = known ?? records.saved;
  const after = deriveLineup(facts);
  if (!known && isSaved(records, after)) return startPlan(ctx, client, { facts, lineup: after });

  await saveLineup(ctx, records, after);
  const settled = await settleHours(ctx, client, { facts, before, after });
  if (!known) await warnOfReturningHours(ctx, client, { facts, before, after: settled.lineup });
  const changes = compareLineups(before, settled.lineup);
  for (const change of changes) {
    if (!isPlaced(change.stint)) await handOver(ctx, client.id, settled.lineup, change.stint);
    if (change.kind === "ended") await closeCheckIns(ctx, change.stint.id);
    const description = recordOf(change, facts.today);
    if (description) await record(ctx, client.id, description);
  }
  if (tells !== "no one") await tellAssistants(ctx, client, changes, facts.today);
  if (!tells || tells === "everyone") await tellClient(ctx, client.id, before, settled.lineup);
  return startPlan(ctx, client, settled);
}

type Sides = { facts: TeamFacts; before: Lineup; after: Lineup };

async function settleHours(ctx: Ctx, client: Client, sides: Sides): Promise<Team> {
  if (!(await keepWithinCapacity(ctx, client, sides))) {
    await askToDivideHours(ctx, client, sides);
    return { facts: (await loadRecordsOf(ctx, client.id)).facts, lineup: sides.after };
  }
  const records = await loadRecordsOf(ctx, client.id);
  const again = deriveLineup(records.facts);
  await saveLineup(ctx, records, again);
  // Those who have just left are no longer among the facts, and are still to be told.
  const stints = sides.after.stints.map(
    (one) => again.stints.find(({ id }) => id === one.id) ?? one,
  );
  const after = { ...again, stints };
  return settleHours(ctx, client, { facts: records.facts, before: sides.before, after });
}

async function lock(ctx: Ctx, clientId: string) {
  const names = await lockClient(ctx, clientId);
  const client = { id: clientId, name: fullName(names) };
  const { facts, lineup } = await settle(ctx, client);
  const stints = lineup.stints.filter(({ state }) => state === "placed" || state === "shelved");
  return { names, client, facts, lineup: { ...lineup, stints } };
}

/**
 * Locks the client, so that the team changes one step at a time, and catches up with whatever has
 * happened since the last sweep. A client is always locked before any assistant.
 */
export async function lockTeam(ctx: Ctx, clientId: string) {
  const { names, facts, lineup } = await lock(ctx, clientId);
  const team = (await listPlacements(ctx, { clientId })).filter(isActive);
  return { client: names, today: facts.today, team, lineup };
}

/** Runs work that changes facts, and then tells each person whose days changed. It does not nest. */
export function changeTeam<T>(
  ctx: Ctx,
  clientId: string,
  work: (ctx: Ctx, team: Team) => Promise<T>,
  audience?: Audience,
): Promise<T> {
  return inTransaction(ctx, async (ctx) => {
    const { client, facts, lineup } = await lock(ctx, clientId);
    const result = await work(ctx, { facts, lineup });
    await settle(ctx, client, lineup, audience);
    return result;
  });
}

export async function clientOfPlacement(ctx: Ctx, id: string): Promise<string> {
  const rows = await ctx.db.select().from(placements).where(eq(placements.id, id));
  return foundRow(rows, "Placement not found").clientId;
}

export function requirePlaced({ lineup }: Team, id: string): Stint {
  const stint = lineup.stints.find((one) => one.id === id.toLowerCase() && isPlaced(one));
  if (!stint) throw new DomainError("CONFLICT", "This placement has already ended.");
  return stint;
}

/** Compares every team with the rule, so nothing else has to say that a fact or the date has changed. */
export async function settleTeams(ctx: Ctx): Promise<void> {
  for (const records of await loadRecords(ctx)) {
    if (isSaved(records, deriveLineup(records.facts))) continue;
    await inTransaction(ctx, (ctx) => lock(ctx, records.clientId));
  }
}
