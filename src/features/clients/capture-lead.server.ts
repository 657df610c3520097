import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { builtOnce, type Given } from "~/platform/db/built-once.server";
import { insertRow } from "~/platform/db/insert-row.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { listOf, toAddress } from "~/platform/text-rules";
import { type Attribution, sourceOf } from "./attribution";
import { openEnquiry, startReplyClock } from "./enquiries.server";
import { lockClient, writeClients } from "./lock-clients.server";
import { logActivity } from "./log-activity.server";
import { detailLabels, type EnquiryKind } from "./model";
import { normalizePhone } from "./phone";
import { lockAddresses, refreshSearchText } from "./record/addresses.server";
import { creditReferral } from "./referrals/referral-link.server";
import { searchTextOf } from "./search-text.server";
import { clientEmails, clients, stageChanges } from "./tables.server";

type Lead = Pick<
  typeof clients.$inferInsert,
  | "firstName"
  | "lastName"
  | "phone"
  | "businessName"
  | "websiteUrl"
  | "monthlyRevenue"
  | "hoursNeeded"
  | "primaryChallenges"
  | "timeZone"
> & { email: string; attribution: Attribution | null };

type Details = Omit<Lead, "email" | "attribution">;

const isBlank = (value: string | string[] | null | undefined) => !value?.length;

async function fillBlanks(ctx: Ctx, clientId: string, details: Details) {
  const client = await lockClient(ctx, clientId);
  if (client.stage !== "lead") return;
  const fields = (Object.keys(details) as (keyof Details)[]).filter(
    (field) => field in detailLabels && isBlank(client[field]) && !isBlank(details[field]),
  );
  if (fields.length === 0) return;

  await writeClients(
    ctx,
    [clientId],
    Object.fromEntries(fields.map((field) => [field, details[field]])),
  );
  await refreshSearchText(ctx, clientId);
  const filled = listOf(fields.map((field) => detailLabels[field].toLowerCase()));
  await logActivity(ctx, {
    clientId,
    type: "other",
    description: `Filled in the ${filled} from a form`,
  });
}

const phoneOf = ({ phone, timeZone }: Details) => (phone ? normalizePhone(phone, timeZone) : null);

const findOwner = builtOnce((ctx, { address }: Given<"address">) =>
  ctx.db
    .select({ clientId: clientEmails.clientId })
    .from(clientEmails)
    .where(eq(clientEmails.address, address)),
);

async function findLead(ctx: Ctx, { email, attribution, ...details }: Lead) {
  const address = toAddress(email);
  // Two forms from one new address take turns, so that the second finds the first one's client.
  await lockAddresses(ctx, [address]);
  const [known] = await findOwner(ctx, { address });
  if (!known) return null;
  const typed = { ...details, phone: phoneOf(details) };
  await fillBlanks({ ...ctx, actor: null }, known.clientId, typed);
  return known.clientId;
}

async function createLead(ctx: Ctx, { email, ...lead }: Lead, now: Date, contactAt?: Date) {
  const [clientId, address, phone] = [randomUUID(), toAddress(email), phoneOf(lead)];
  await insertRow(ctx, clients, {
    ...lead,
    id: clientId,
    phone,
    source: sourceOf(lead.attribution),
    searchText: searchTextOf({ ...lead, phone }, [address]),
    lastContactAt: contactAt,
    lastSharedContactAt: contactAt,
    createdAt: now,
    updatedAt: now,
  });
  await insertRow(ctx, clientEmails, { clientId, address, isPrimary: true, isUnconfirmed: true });
  await insertRow(ctx, stageChanges, { clientId, toStage: "lead", changedAt: now });
  const code = lead.attribution?.referral;
  if (code) await creditReferral(ctx, clientId, code, now);
  return clientId;
}

/**
 * Finds the client by the address, or creates one. Anyone can type any address into a public form,
 * so it fills only the blanks of a record that is still a lead, and only the id comes back.
 */
export function captureLead(ctx: Ctx, lead: Lead): Promise<{ clientId: string }> {
  return inTransaction(ctx, async (ctx) => ({
    clientId: (await findLead(ctx, lead)) ?? (await createLead(ctx, lead, ctx.clock.now())),
  }));
}

/** `captureLead`, then `openEnquiry`. A new record is written once, as each write renews all its indexes. */
export function captureEnquiry(ctx: Ctx, lead: Lead, kind: EnquiryKind) {
  const { attribution } = lead;
  return inTransaction(ctx, async (ctx) => {
    const knownId = await findLead(ctx, lead);
    if (knownId) return openEnquiry(ctx, { clientId: knownId, kind, attribution });
    const now = ctx.clock.now();
    const clientId = await createLead(ctx, lead, now, now);
    return startReplyClock(ctx, { clientId, kind, attribution }, now);
  });
}
