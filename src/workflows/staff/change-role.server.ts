import { and, eq, isNull, ne, or } from "drizzle-orm";
import { hasPassword, setRole } from "~/features/accounts/index.server";
import { users } from "~/features/accounts/tables.server";
import { setStatus } from "~/features/assistants/roster/change-assistant.server";
import { assistants } from "~/features/assistants/tables.server";
import { followUps } from "~/features/clients/tables.server";
import { placements } from "~/features/placements/tables.server";
import { certificates } from "~/features/training/tables.server";
import { audit } from "~/platform/audit.server";
import type { Ctx, Role, StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { publish } from "~/platform/live.server";

/** Of two admins who remove each other at once, the second waits here and then sees the first's work. */
function lockAdminsAnd(ctx: Ctx, userId: string) {
  return ctx.db
    .select({ id: users.id, role: users.role, hasPassword })
    .from(users)
    .where(or(eq(users.role, "admin"), eq(users.id, userId)))
    .orderBy(users.id)
    .for("no key update");
}

/** Only an assistant may be offered to clients, so her record follows her role. */
async function alignAssistantRecord(ctx: Ctx, userId: string, role: Role | null) {
  const [record] = await ctx.db.select().from(assistants).where(eq(assistants.userId, userId));
  if (!record) {
    if (role === "va")
      await ctx.db.insert(assistants).values({ userId, createdAt: ctx.clock.now() });
    return;
  }
  if (role === "va") {
    const isHers = and(eq(certificates.assistantId, record.id), eq(certificates.isCourse, true));
    await setStatus(
      ctx,
      record.id,
      (await ctx.db.$count(certificates, isHers)) ? "available" : "training",
    );
    return;
  }
  const isPlaced = and(eq(placements.assistantId, record.id), ne(placements.status, "ended"));
  if (role === "admin" && (await ctx.db.$count(placements, isPlaced)) > 0) {
    throw new DomainError("CONFLICT", "An admin cannot log hours. End her placements first.");
  }
  if (record.status !== "inactive") await setStatus(ctx, record.id, "inactive");
}

/** Null deactivates her, and a role given after that reactivates her. */
export function changeRole(ctx: StaffCtx, userId: string, role: Role | null): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const locked = await lockAdminsAnd(ctx, userId);
    const before = foundRow(
      locked.filter(({ id }) => id === userId),
      "Person not found",
    ).role;
    if (before === role) return;

    if (before === "admin") {
      // Someone who has only been invited cannot sign in, so she is no successor.
      const staying = locked.filter(
        (one) => one.id !== userId && one.role === "admin" && one.hasPassword,
      );
      const successor = staying.find(({ id }) => id === ctx.actor.userId) ?? staying[0];
      if (!successor) {
        throw new DomainError(
          "CONFLICT",
          "The last admin stays. Invite another, and let her accept, first.",
        );
      }
      await ctx.db
        .update(followUps)
        .set({ ownerId: successor.id })
        .where(and(eq(followUps.ownerId, userId), isNull(followUps.doneAt)));
    }
    await setRole(ctx, userId, role);
    await alignAssistantRecord(ctx, userId, role);

    const event = role ? (before ? "role_changed" : "reactivated") : "deactivated";
    await audit(ctx, {
      action: `account.${event}`,
      subjectId: userId,
      details: { from: before, to: role },
    });
    await publish(ctx, { topic: "team" });
  });
}
