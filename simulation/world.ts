import { ORPCError } from "@orpc/server";
import { DomainError } from "~/platform/errors";
import { type Agency, FIRST_DAY } from "./agency";
import { bill, dateOf, type Day, type Model } from "./model";

/** The product and the model side by side, with what has happened to them so far. */
export function createWorld(agency: Agency) {
  const perClient = () => agency.clients.map(() => 0);
  const model: Model = {
    agreements: [],
    entries: [],
    paidMinutes: 0,
    creditedCents: perClient(),
    byHandCents: perClient(),
  };
  return {
    agency,
    model,
    today: FIRST_DAY,
    history: [] as string[],
    /** The ledger has had every chance to hear of all that Stripe knows. */
    isCaughtUp: true,
    /** The last job could reach Stripe, so no payment page asks for an old amount. */
    wasJobClean: true,
    backup: null as { restore: () => Promise<void>; model: Model; day: Day } | null,
    /** Each client's invoices when the pages were last compared. */
    lastSeen: new Map<string, string>(),
    /** How long the history was when the jobs last ran. */
    linesAtLastJob: 0,
    keyCount: 0,
  };
}

export type World = ReturnType<typeof createWorld>;

export function note(world: World, text: string): void {
  world.history.push(`${dateOf(world.today)}  ${text}`);
}

export function clientAt({ agency }: World, index: number) {
  const client = agency.clients[index % agency.clients.length];
  if (!client) throw new Error("There is no such client.");
  return client;
}

export const latestAgreementOf = ({ model }: World, client: number) =>
  model.agreements.findLast((one) => one.client === client);

const isRefusal = (error: unknown) =>
  error instanceof DomainError || (error instanceof ORPCError && error.status < 500);

export type Send<Answer> = (options: { context: { key: string } }) => Promise<Answer>;

/**
 * Sends a write, and gives its answer, or null if the product refuses it. `isLost` sends it a second
 * time with the same key, as a browser does whose first reply never came.
 */
export async function attempt<Answer>(
  world: World,
  what: string,
  isLost: boolean,
  send: Send<Answer>,
) {
  const options = { context: { key: `key-${world.keyCount++}` } };
  try {
    if (isLost)
      await send(options).catch((error: unknown) =>
        isRefusal(error) ? null : Promise.reject(error as Error),
      );
    world.agency.stripe.setFault(null);
    const answer = await send(options);
    note(world, what + (isLost ? ", sent twice" : ""));
    return { answer };
  } catch (error) {
    if (isRefusal(error)) return null;
    note(world, what);
    throw error;
  }
}

export async function runJobs(world: World): Promise<void> {
  await world.agency.runJobs();
  world.linesAtLastJob = world.history.length;
  world.wasJobClean = true;
  // How much of a refund was goodwill depends on what was due then, so the model is told the credit notes.
  const conceded = await world.agency.rows<{ id: string; start: string; cents: number }>(`
    select charges.agreement_id as id, period_starts_on::text as start, sum(tax_cents - total_cents)::int as cents
    from charges join invoices note on note.credits_id = charges.invoice_id
    where charges.kind = 'plan' and revision = 0 and is_concession and voided_at is null group by 1, 2`);
  for (const agreement of world.model.agreements) {
    const concededOn = (day: Day) =>
      conceded.find(({ id, start }) => id === agreement.id && start === dateOf(day))?.cents ?? 0;
    bill(world.model, agreement, world.today, concededOn);
  }
}
