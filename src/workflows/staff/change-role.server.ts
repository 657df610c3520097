import { lockAdminsAnd, setRole } from "~/features/accounts/index.server";
import {
  addAssistantRecord,
  listAssistantRecords,
  setStatus,
} from "~/features/assistants/index.server";
import { isInactive } from "~/features/assistants/model";
import { reassignFollowUps } from "~/features/clients/index.server";
import { hasOpenPlacement } from "~/features/placements/index.server";
import { hasCourseCertificate } from "~/features/training/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx, Role, StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";

/** Only an assistant may be offered to clients, so the assistant record follows the role. */
async function alignAssistantRecord(ctx: Ctx, userId: string, role: Role | null) {
  const [record] = await listAssistantRecords(ctx, userId);
  if (!record) {
    if (role === "va") await addAssistantRecord(ctx, userId);
    return;
  }
  if (role === "va") {
    const isCertified = await hasCourseCertificate(ctx, record.id);
    return setStatus(ctx, record.id, isCertified ? "available" : "training");
  }
  if (role === "admin" && (await hasOpenPlacement(ctx, record.id))) {
    throw new DomainError(
      "CONFLICT",
      "An admin cannot log hours. End this assistant’s placements first.",
    );
  }
  if (!isInactive(record)) await setStatus(ctx, record.id, "inactive");
}

/** Null deactivates the person, and a role given after that reactivates them. */
export function changeRole(ctx: StaffCtx, userId: string, role: Role | null): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const locked = await lockAdminsAnd(ctx, userId);
    const before = foundRow(
      locked.filter(({ id }) => id === userId),
      "Person not found",
    ).role;
    if (before === role) return;

    if (before === "admin") {
      // Someone who has only been invited cannot sign in yet, and so does not count as a remaining
      // admin.
      const staying = locked.filter(
        (one) => one.id !== userId && one.role === "admin" && one.hasPassword,
      );
      const successor = staying.find(({ id }) => id === ctx.actor.userId) ?? staying[0];
      if (!successor) {
        throw new DomainError(
          "CONFLICT",
          "There must be at least one admin. Invite another admin, and wait for them to accept first.",
        );
      }
      await reassignFollowUps(ctx, userId, successor.id);
    }
    await setRole(ctx, userId, role);
    await alignAssistantRecord(ctx, userId, role);

    const event = role ? (before ? "role_changed" : "reactivated") : "deactivated";
    await audit(ctx, {
      action: `account.${event}`,
      subjectId: userId,
      details: { from: before, to: role },
    });
  });
}
