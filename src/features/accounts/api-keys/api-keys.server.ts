import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Actor, Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { unlessStorageFull } from "~/platform/disk/full.server";
import { DomainError } from "~/platform/errors";
import { hashToken, randomToken } from "~/platform/secrets.server";
import { addMs, MINUTE_MS } from "~/platform/time/durations";
import { actorColumns, asActor } from "../actor.server";
import { apiKeys, users } from "../tables.server";

const MOST_KEYS = 50;
const isUnrevoked = isNull(apiKeys.revokedAt);

/** Every key that works, then the latest that were revoked. */
export function listKeys(ctx: Ctx) {
  const { id, name, lastFour, isReadOnly, createdAt, lastUsedAt, revokedAt } = apiKeys;
  return ctx.db
    .select({
      id,
      name,
      lastFour,
      isReadOnly,
      createdAt,
      lastUsedAt,
      revokedAt,
      madeBy: users.name,
    })
    .from(apiKeys)
    .innerJoin(users, eq(users.id, apiKeys.userId))
    .orderBy(sql`${revokedAt} desc nulls first`, desc(createdAt), name)
    .limit(2 * MOST_KEYS);
}

/** The one time that the key can be read. */
export function createKey(ctx: StaffCtx, details: { name: string; isReadOnly: boolean }) {
  return inTransaction(ctx, async (ctx) => {
    if ((await ctx.db.$count(apiKeys, isUnrevoked)) >= MOST_KEYS) {
      throw new DomainError("CONFLICT", `You can have up to ${MOST_KEYS} keys. Revoke one first.`);
    }
    const key = `alongside_${randomToken()}`;
    await ctx.db.insert(apiKeys).values({
      ...details,
      userId: ctx.actor.userId,
      keyHash: hashToken(key),
      lastFour: key.slice(-4),
      createdAt: ctx.clock.now(),
    });
    await audit(ctx, { action: "settings.api_key_created", details });
    return { key };
  });
}

export function revokeKey(ctx: Ctx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const details = foundRow(
      await ctx.db
        .update(apiKeys)
        .set({ revokedAt: ctx.clock.now() })
        .where(and(eq(apiKeys.id, id), isUnrevoked))
        .returning({ name: apiKeys.name }),
      "This key has already been revoked.",
    );
    await audit(ctx, { action: "settings.api_key_revoked", details });
  });
}

export async function revokeKeysOf(ctx: Ctx, userId: string): Promise<void> {
  await ctx.db
    .update(apiKeys)
    .set({ revokedAt: ctx.clock.now() })
    .where(and(eq(apiKeys.userId, userId), isUnrevoked));
}

/** The admin for whom the key acts. A key that may not make this request is refused. */
export async function identifyByKey(ctx: Ctx, key: string, method: string): Promise<Actor> {
  const [found] = await ctx.db
    .select({ apiKey: apiKeys, maker: actorColumns })
    .from(apiKeys)
    .innerJoin(users, eq(users.id, apiKeys.userId))
    .where(and(eq(apiKeys.keyHash, hashToken(key)), isUnrevoked, eq(users.role, "admin")));
  const maker = found && asActor(found.maker, found.apiKey.id);
  if (!maker) throw new DomainError("UNAUTHORIZED", "This API key is wrong or has been revoked.");

  const { apiKey } = found;
  if (apiKey.isReadOnly && !["GET", "HEAD"].includes(method)) {
    throw new DomainError("FORBIDDEN", "This API key is read-only.");
  }
  const now = ctx.clock.now();
  if (!apiKey.lastUsedAt || addMs(apiKey.lastUsedAt, MINUTE_MS) <= now) {
    await ctx.db
      .update(apiKeys)
      .set({ lastUsedAt: now })
      .where(eq(apiKeys.id, apiKey.id))
      .catch(unlessStorageFull);
  }
  return { ...maker, apiKeyName: apiKey.name };
}

export const countApiKeys = (ctx: Ctx, userId: string) =>
  ctx.db.$count(apiKeys, and(eq(apiKeys.userId, userId), isUnrevoked));
