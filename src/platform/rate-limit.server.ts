import { eq, lte, sql } from "drizzle-orm";
import type { Ctx } from "./context.server";
import { builtOnce, type Given } from "./db/built-once.server";
import { onlyRow } from "./db/rows.server";
import { refuseInTransaction } from "./db/transaction.server";
import { DomainError } from "./errors";
import { digest } from "./secrets.server";
import { rateLimits } from "./tables.server";
import { countOf } from "./text-rules";
import { addMs, MINUTE_MS } from "./time/durations";

export type RateLimit = {
  /** What is counted, and for whom: `["sign-in", address]`. It is stored only as a hash. */
  key: string[];
  max: number;
  windowMs: number;
};

function storedKey(ctx: Ctx, limit: RateLimit) {
  return digest(ctx.secret, "rate-limit", JSON.stringify(limit.key)).toString("base64url");
}

const countAttempt = builtOnce((ctx, { key, now, resetsAt }: Given<"key" | "now" | "resetsAt">) => {
  const lapsed = lte(rateLimits.resetsAt, now);
  return ctx.db
    .insert(rateLimits)
    .values({ key, count: 1, resetsAt: sql`${resetsAt}` })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        count: sql`case when ${lapsed} then 1 else ${rateLimits.count} + 1 end`,
        resetsAt: sql`case when ${lapsed} then excluded.resets_at else ${rateLimits.resetsAt} end`,
      },
    })
    .returning();
});

/** Counts one attempt, and refuses it once the limit is passed. */
export async function spendAttempt(ctx: Ctx, limit: RateLimit): Promise<void> {
  refuseInTransaction(ctx, "Counting an attempt");
  const now = ctx.clock.now();
  const { count, resetsAt } = onlyRow(
    await countAttempt(ctx, {
      key: storedKey(ctx, limit),
      now: now.toISOString(),
      resetsAt: addMs(now, limit.windowMs).toISOString(),
    }),
  );
  if (count <= limit.max) return;

  const wait = countOf(Math.ceil((resetsAt.getTime() - now.getTime()) / MINUTE_MS), "minute");
  throw new DomainError("TOO_MANY_REQUESTS", `Too many attempts. Please try again in ${wait}.`);
}

/** Takes back one attempt, for limits that count only failures. */
export async function refundAttempt(ctx: Ctx, limit: RateLimit): Promise<void> {
  await ctx.db
    .update(rateLimits)
    .set({ count: sql`greatest(${rateLimits.count} - 1, 0)` })
    .where(eq(rateLimits.key, storedKey(ctx, limit)));
}
