import { and, eq, max, not, or } from "drizzle-orm";
import {
  insertAgreement,
  loadAgreements,
  lockCurrentAgreement,
  removeAgreement,
} from "~/features/agreements/index.server";
import { isRunning } from "~/features/agreements/model";
import { agreements } from "~/features/agreements/tables.server";
import { getAssistant } from "~/features/assistants/index.server";
import { isInactive } from "~/features/assistants/model";
import type { Receipt as StageReceipt } from "~/features/clients/bulk/model";
import {
  findClients,
  removeActivity,
  revertClients,
  updateClients,
} from "~/features/clients/index.server";
import { activities } from "~/features/clients/tables.server";
import { wasEnteredHereSince } from "~/features/hours/scopes.server";
import { timeEntries } from "~/features/hours/tables.server";
import { lockTeam, placeAssistant, removePlacement } from "~/features/placements/index.server";
import { ASSISTANTS_PER_CLIENT, isActive } from "~/features/placements/model";
import { wasArrangedBefore, wasPlaced } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { findReferenced } from "~/platform/db/references.server";
import { onlyRow } from "~/platform/db/rows.server";
import { oneAtATime, recordWriter, type Written } from "../records/record-writer.server";
import type { Draft } from "./draft-agreement";

type NewPlacement = { assistantId: string; hoursPerWeek: number; startsOn: string };
export type NewService = { clientId: string; draft: Draft | null; placement: NewPlacement | null };

type Receipt = {
  clientId: string;
  agreementId: string;
  isNewAgreement: boolean;
  writtenAt: string;
  placement: { id: string; hoursPerWeek: number; activityId: number | null } | null;
  stage: StageReceipt | null;
};

const WORDING =
  "This agreement was made before the agency moved to Alongside. The text that was agreed then still applies.";

/** What the sweeps note about any agreement, whether or not anything has happened to it. */
const ROUTINE_TABLES = ["agreement_terms", "renewal_windows", "usage_alerts", "billed_periods"];

async function place(ctx: Ctx, clientId: string, wanted: NewPlacement) {
  // The client's team may have changed since the file was read.
  const { team } = await lockTeam(ctx, clientId);
  const own = team.filter(({ coversId }) => !coversId);
  const isPlaced = own.some(({ assistantId }) => assistantId === wanted.assistantId);
  const assistant = await getAssistant(ctx, wanted.assistantId);
  if (isPlaced || own.length >= ASSISTANTS_PER_CLIENT || isInactive(assistant)) return null;

  const placement = { ...wanted, clientId, allowOverbooking: true };
  const { id } = await placeAssistant(ctx, placement, { tells: "no one" });
  const { activityId } = onlyRow(
    await ctx.db
      .select({ activityId: max(activities.id) })
      .from(activities)
      .where(eq(activities.clientId, clientId)),
  );
  return { id, activityId, hoursPerWeek: wanted.hoursPerWeek };
}

async function write(
  ctx: Ctx,
  { clientId, draft, placement }: NewService,
): Promise<Written<Receipt>[]> {
  const [known] = await findClients(ctx, { ids: [clientId] }, { lock: true });
  if (!known) return [];
  const { current, today } = await lockCurrentAgreement(ctx, clientId);
  if (draft && current) return [];

  const now = ctx.clock.now();
  const agreement = draft
    ? await insertAgreement(ctx, {
        ...draft,
        clientId,
        status: "accepted",
        wording: WORDING,
        movedInOn: today,
      })
    : current;
  const placed = agreement && placement && (await place(ctx, clientId, placement));
  if (!agreement || (!draft && !placed)) return [];

  const [moved] =
    draft && known.stage !== "active"
      ? await updateClients(ctx, [
          { known, changes: { stage: "active", ...(known.churnReason && { churnReason: null }) } },
        ])
      : [];
  const receipt = {
    clientId,
    agreementId: agreement.id,
    isNewAgreement: draft !== null,
    writtenAt: (moved?.writtenAt ?? now).toISOString(),
    placement: placed ?? null,
    stage: moved?.receipt ?? null,
  };
  return [{ clientId, assistantId: null, receipt }];
}

async function whyInUse(ctx: Ctx, receipt: Receipt): Promise<string | null> {
  const { clientId, agreementId, isNewAgreement, placement } = receipt;
  const [agreement] = await loadAgreements(ctx, eq(agreements.id, agreementId));
  if (agreement?.clientId !== clientId) return "The client has been merged with another client.";
  if (isNewAgreement) {
    if (
      !isRunning(agreement) ||
      agreement.endsOn ||
      agreement.terms.length > 1 ||
      agreement.pauses.length > 0
    ) {
      return "The agreement has been renewed, paused or ended.";
    }
    const referenced = await findReferenced(ctx.db, agreements, [agreementId], {
      except: ROUTINE_TABLES,
    });
    if (referenced.length > 0)
      return "The client has been billed, or their Stripe subscription has been adopted.";
  }

  const since = new Date(receipt.writtenAt);
  const isLoggedHere = and(eq(timeEntries.clientId, clientId), wasEnteredHereSince(since));
  if (await ctx.db.$count(timeEntries, isLoggedHere))
    return "Time has been logged for this client.";

  // The import's own placement was made a moment before the client's stage was written.
  const isOwn = placement ? eq(placements.id, placement.id) : undefined;
  const isOwnOrLater = or(isOwn, not(wasArrangedBefore(since)));
  const later = await ctx.db
    .select()
    .from(placements)
    .where(and(eq(placements.clientId, clientId), isOwnOrLater, wasPlaced));
  const own = later.find(({ id }) => id === placement?.id);
  const isAsWritten =
    own && isActive(own) && !own.endsOn && own.hoursPerWeek === placement?.hoursPerWeek;
  const hasOthers = isNewAgreement && later.some((one) => one !== own);
  if (hasOthers || (placement && !isAsWritten))
    return "The client’s assistants or their hours have changed.";
  const isFollowedUp =
    own &&
    (await findReferenced(ctx.db, placements, [own.id], { except: ["placement_spans"] })).length >
      0;
  return isFollowedUp
    ? "The client’s assistant has had a check-in, a stand-in or a replacement."
    : null;
}

async function undo(ctx: Ctx, { receipt }: Written<Receipt>) {
  const { clientId, agreementId, isNewAgreement, placement, stage } = receipt;
  await findClients(ctx, { ids: [clientId] }, { lock: true });
  const reason = await whyInUse(ctx, receipt);
  if (reason) return reason;

  if (placement) await removePlacement(ctx, clientId, placement.id);
  if (placement?.activityId) await removeActivity(ctx, placement.activityId);
  if (isNewAgreement) await removeAgreement(ctx, agreementId);
  // A client who was edited after the import keeps their current stage.
  if (stage)
    await revertClients(ctx, [
      { clientId, writtenAt: new Date(receipt.writtenAt), receipt: stage },
    ]);
  return null;
}

export const agreementsWriter = recordWriter<NewService, Receipt>({
  write: async (ctx, rows) => (await oneAtATime(write)(ctx, rows)).flat(),
  undo: oneAtATime(undo),
});
