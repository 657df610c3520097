import { eq, lt } from "drizzle-orm";
import type { Actor, Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import type { Job } from "~/platform/jobs/queue.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import type { Auth } from "./auth.server";
import { IDLE_LIMIT_MS, isRole } from "./model";
import { sessions } from "./tables.server";

export type Visit = { actor: Actor | null; wasIdle: boolean };

/** Who is asking. Looking never counts as activity, and a session found idle ends here. */
export async function identify(ctx: Ctx, auth: Auth, headers: Headers): Promise<Visit> {
  const found = headers.has("cookie") ? await auth.api.getSession({ headers }) : null;
  if (!found) return { actor: null, wasIdle: false };

  const { session, user } = found;
  const wasIdle = ctx.clock.now() >= addMs(session.lastActiveAt, IDLE_LIMIT_MS);
  if (wasIdle || !isRole(user.role)) {
    await ctx.db.delete(sessions).where(eq(sessions.id, session.id));
    return { actor: null, wasIdle };
  }
  const { id: userId, role, name, email } = user;
  return { actor: { userId, sessionId: session.id, role, name, email }, wasIdle };
}

export async function recordActivity(ctx: StaffCtx): Promise<void> {
  await ctx.db
    .update(sessions)
    .set({ lastActiveAt: ctx.clock.now() })
    .where(eq(sessions.id, ctx.actor.sessionId));
}

export async function describeSession(ctx: StaffCtx) {
  const { lastActiveAt } = foundRow(
    await ctx.db
      .select({ lastActiveAt: sessions.lastActiveAt })
      .from(sessions)
      .where(eq(sessions.id, ctx.actor.sessionId)),
    "Session not found",
  );
  const { sessionId, ...person } = ctx.actor;
  return { ...person, idleMs: ctx.clock.now().getTime() - lastActiveAt.getTime() };
}

export const clearOldSessions: Job = {
  name: "clear-old-sessions",
  schedule: "43 3 * * *",
  async run(ctx) {
    await ctx.db.delete(sessions).where(lt(sessions.lastActiveAt, addMs(ctx.clock.now(), -DAY_MS)));
  },
};
