import { and, eq, gt, inArray, isNull, lte, type SQLWrapper, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { renewFormAllowance } from "~/platform/mail/form-allowance.server";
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
  await ctx.db
    .delete(clientTokens)
    .where(and(eq(clientTokens.clientId, clientId), lte(clientTokens.expiresAt, now)));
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

function isToken(token: string, kind: TokenKind) {
  return and(eq(clientTokens.tokenHash, hashToken(token)), eq(clientTokens.kind, kind));
}

export function isUsable(ctx: Ctx) {
  return and(
    isNull(clientTokens.usedAt),
    gt(clientTokens.expiresAt, ctx.clock.now()),
    sql`${clientTokens.mainAddress} is not distinct from ${mainAddressOf(ctx, clientTokens.clientId)}`,
  );
}

/** Whose link it is, and whether it would still sign her in. Looking uses nothing up. */
export async function findLink(ctx: Ctx, token: string) {
  const isIt = isToken(token, "link");
  const [link] = await ctx.db
    .select({ clientId: clientTokens.clientId })
    .from(clientTokens)
    .where(isIt);
  const isOpen = (await ctx.db.$count(clientTokens, and(isIt, isUsable(ctx)))) > 0;
  return { clientId: link?.clientId, isOpen };
}

/** Uses the link up and gives the token for her cookie, or null if the link opens nothing. */
export function startClientSession(ctx: Ctx, linkToken: string): Promise<string | null> {
  return inTransaction(ctx, async (ctx) => {
    const [link] = await ctx.db
      .update(clientTokens)
      .set({ usedAt: ctx.clock.now() })
      .where(and(isToken(linkToken, "link"), isUsable(ctx)))
      .returning({ clientId: clientTokens.clientId });
    if (!link) return null;
    await renewFormAllowance(ctx, link.clientId);
    return issueToken(ctx, link.clientId, "session");
  });
}

export async function findSignedInClientId(ctx: Ctx, token: string): Promise<string | undefined> {
  const [session] = await ctx.db
    .select({ clientId: clientTokens.clientId })
    .from(clientTokens)
    .where(and(isToken(token, "session"), isUsable(ctx)));
  return session?.clientId;
}

export async function endClientSession(ctx: Ctx, token: string): Promise<void> {
  await ctx.db.delete(clientTokens).where(isToken(token, "session"));
}

/** Signs her out everywhere, and stops every link that she was sent. */
export async function revokeTokens(ctx: Ctx, clientIds: string[]): Promise<void> {
  await ctx.db.delete(clientTokens).where(inArray(clientTokens.clientId, clientIds));
}
