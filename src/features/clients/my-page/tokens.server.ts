import { and, eq, inArray, type SQLWrapper, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { hashToken, randomToken } from "~/platform/secrets.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { clientEmails } from "../tables.server";
import { LINK_DAYS, SESSION_DAYS } from "./model";
import { clientTokens } from "./tables.server";

type TokenKind = typeof clientTokens.$inferSelect.kind;

const lifeInDays = { link: LINK_DAYS, session: SESSION_DAYS };

function mainAddressOf(ctx: Ctx, clientId: string | SQLWrapper) {
  const address = ctx.db
    .select({ address: clientEmails.address })
    .from(clientEmails)
    .where(and(eq(clientEmails.clientId, clientId), eq(clientEmails.isPrimary, true)));
  return sql`(${address})`;
}

export async function issueToken(ctx: Ctx, clientId: string, kind: TokenKind): Promise<string> {
  const token = randomToken();
  const now = ctx.clock.now();
  await ctx.db.insert(clientTokens).values({
    tokenHash: hashToken(token),
    clientId,
    kind,
    mainAddress: mainAddressOf(ctx, clientId),
    createdAt: now,
    expiresAt: addMs(now, lifeInDays[kind] * DAY_MS),
  });
  return token;
}

/** Signs her out everywhere, and stops every link that she was sent. */
export async function revokeTokens(ctx: Ctx, clientIds: string[]): Promise<void> {
  await ctx.db.delete(clientTokens).where(inArray(clientTokens.clientId, clientIds));
}
