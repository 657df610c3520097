// Only the client and admins reach these, so an assistant cannot take an entry off the list.
import { eq } from "drizzle-orm";
import { logActivity } from "~/features/clients/index.server";
import {
  lockClient,
  requireClientAccess,
  type SharerCtx,
} from "~/features/placements/index.server";
import { audit } from "~/platform/audit.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { fullName } from "~/platform/text-rules";
import { checkGrant, findTwin } from "./add-grants.server";
import { listGrants } from "./list-tools.server";
import { grantFormValues } from "./model";
import { withdrawSettledReminder } from "./remind-to-revoke.server";
import { grantSchema } from "./schemas";
import { toolGrants } from "./tables.server";

const NO_SUCH_ENTRY = "This entry is no longer on the list.";

async function lockGrant(ctx: SharerCtx, id: string) {
  const found = foundRow(
    await ctx.db.select().from(toolGrants).where(eq(toolGrants.id, id)),
    NO_SUCH_ENTRY,
  );
  await requireClientAccess(ctx, found.clientId, NO_SUCH_ENTRY);
  const client = await lockClient(ctx, found.clientId);
  const grant = foundRow(
    (await listGrants(ctx, found.clientId)).filter((one) => one.id === found.id),
    NO_SUCH_ENTRY,
  );
  return { ...grant, actorName: ctx.actor?.name ?? fullName(client) };
}

type Grant = Awaited<ReturnType<typeof lockGrant>>;

const events = {
  revoked: (access: string) => `marked ${access} as revoked`,
  reopened: (access: string) => `marked ${access} as not revoked`,
  removed: (access: string) => `removed ${access} from the list`,
};

async function record(ctx: SharerCtx, grant: Grant, event: keyof typeof events) {
  const { clientId, assistantId, assistantName, tool, actorName } = grant;
  const description = `${actorName} ${events[event](`${assistantName}’s access to ${tool}`)}`;
  await logActivity(ctx, { clientId, type: "other", description });
  await audit(ctx, {
    action: `tools.tool_access_${event}`,
    subjectId: clientId,
    details: { assistantId, ...(!ctx.actor && { by: "the client" }) },
  });
}

export function editGrant(ctx: SharerCtx, id: string, edit: Edit): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const grant = await lockGrant(ctx, id);
    if (grant.revokedAt) {
      throw new DomainError("CONFLICT", "This access has been revoked. Undo that to change it.");
    }
    const fields = applyEdit(grantSchema, grantFormValues(grant), edit);
    await checkGrant(ctx, grant.clientId, { ...grant, ...fields });
    await ctx.db.update(toolGrants).set(fields).where(eq(toolGrants.id, id));
  });
}

/** Of two people who tick one entry, the first is recorded. */
export function setRevoked(ctx: SharerCtx, id: string, isRevoked: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const grant = await lockGrant(ctx, id);
    if (isRevoked === Boolean(grant.revokedAt)) return;
    if (!isRevoked && (await findTwin(ctx, grant.clientId, grant))) {
      throw new DomainError(
        "CONFLICT",
        `${grant.tool} is already on the list again for ${grant.assistantName}.`,
      );
    }
    const tick = isRevoked
      ? { revokedAt: ctx.clock.now(), revokedByName: grant.actorName }
      : { revokedAt: null, revokedByName: null };
    await ctx.db.update(toolGrants).set(tick).where(eq(toolGrants.id, id));
    await record(ctx, grant, isRevoked ? "revoked" : "reopened");
    await withdrawSettledReminder(ctx, grant.clientId);
  });
}

/** For an entry that was a mistake. Once its assistant has left, it can only be ticked. */
export function removeGrant(ctx: SharerCtx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const grant = await lockGrant(ctx, id);
    if (grant.revokedAt) {
      throw new DomainError("CONFLICT", "This access has been revoked, so its record is kept.");
    }
    if (grant.hasLeft) {
      throw new DomainError(
        "CONFLICT",
        `${grant.assistantName} has left, so revoke this access and check it off instead.`,
      );
    }
    await ctx.db.delete(toolGrants).where(eq(toolGrants.id, id));
    await record(ctx, grant, "removed");
  });
}
