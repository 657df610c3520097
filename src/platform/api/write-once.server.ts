import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { and, arrayContains, eq, isNotNull, isNull, lt, or, sql } from "drizzle-orm";
import type { Ctx, RequestCtx } from "../context.server";
import { inTransaction } from "../db/transaction.server";
import { DomainError } from "../errors";
import { decrypt, digest, encrypt } from "../secrets.server";
import { requestKeys } from "../tables.server";
import { addMs, DAY_MS, SECOND_MS } from "../time/durations";
import { fingerprintOf } from "./fingerprint.server";

const KEPT_MS = 2 * DAY_MS;
const KEY_MAX_LENGTH = 255;
/** An attempt renews its hold while it runs, so a hold that lapses means that its process died. */
const HOLD_SECONDS = 15;
const RENEW_MS = 5 * SECOND_MS;
const WAIT_MS = 100;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

type Call = { path: readonly string[]; input: unknown };
type Claim = { id: string; fingerprint: string };

/** A key is its caller's alone. Only its keyed hash is stored. */
function idOf(ctx: RequestCtx & { clientId?: string }): string | null {
  const { requestKey, clientId } = ctx;
  if (!requestKey) return null;
  if (requestKey.text.length === 0 || requestKey.text.length > KEY_MAX_LENGTH) {
    throw new DomainError(
      "BAD_REQUEST",
      `An Idempotency-Key has 1 to ${KEY_MAX_LENGTH} characters.`,
    );
  }
  const staff = ctx.actor ?? ctx.halfSignedIn;
  const staffId = staff?.apiKeyName ? staff.sessionId : staff?.userId;
  const caller = clientId ?? staffId ?? requestKey.visitor;
  return digest(ctx.secret, "request-key", `${caller} ${requestKey.text}`).toString("base64url");
}

async function claimOf(ctx: RequestCtx, call: Call): Promise<Claim | null> {
  const id = idOf(ctx);
  return id === null ? null : { id, fingerprint: await fingerprintOf(ctx.secret, call) };
}

/** While another transaction holds the same key, this waits for it. */
async function recordKey(ctx: Ctx, claim: Claim): Promise<boolean> {
  const recorded = await ctx.db
    .insert(requestKeys)
    .values({ ...claim, createdAt: ctx.clock.now() })
    .onConflictDoNothing()
    .returning({ id: requestKeys.id });
  return recorded.length > 0;
}

async function storeAnswer(ctx: Ctx, { id }: Claim, answer: unknown): Promise<void> {
  await ctx.db
    .update(requestKeys)
    .set({
      answer: encrypt(ctx.secret, serialize(answer).toString("base64")),
      mentionedIds: [...new Set(JSON.stringify([answer]).match(UUID))],
    })
    .where(eq(requestKeys.id, id));
}

async function findAnswer(ctx: Ctx, claim: Claim): Promise<{ answer: unknown } | null> {
  const [stored] = await ctx.db.select().from(requestKeys).where(eq(requestKeys.id, claim.id));
  if (stored && stored.fingerprint !== claim.fingerprint) {
    throw new DomainError("CONFLICT", "This Idempotency-Key was already used for another request.");
  }
  if (!stored || stored.answer === null) return null;
  const opened = decrypt(ctx.secret, stored.answer);
  if (opened === null) {
    throw new DomainError(
      "CONFLICT",
      "This was already done, and its answer has since been erased.",
    );
  }
  return { answer: deserialize(Buffer.from(opened, "base64")) };
}

/** A refusal rolls the key back with everything else, so the caller may use it again. */
export async function writeOnce(
  outerCtx: RequestCtx,
  call: Call,
  write: (ctx: RequestCtx) => Promise<unknown>,
): Promise<unknown> {
  const claim = await claimOf(outerCtx, call);
  return inTransaction(outerCtx, async (ctx) => {
    const earlier = claim && !(await recordKey(ctx, claim)) && (await findAnswer(ctx, claim));
    if (earlier) return earlier.answer;
    const answer = await write(ctx);
    if (claim) await storeAnswer(ctx, claim, answer);
    return answer;
  });
}

/** The key is recorded before anything happens. Attempts take turns until one has an answer. */
export async function writeOnceInSteps(
  ctx: RequestCtx,
  call: Call,
  write: () => Promise<unknown>,
): Promise<unknown> {
  const claim = await claimOf(ctx, call);
  if (!claim) return write();

  const isThis = eq(requestKeys.id, claim.id);
  const hold = { heldUntil: sql`now() + make_interval(secs => ${HOLD_SECONDS})` };
  const isFree = or(isNull(requestKeys.heldUntil), lt(requestKeys.heldUntil, sql`now()`));
  await recordKey(ctx, claim);
  for (;;) {
    const earlier = await findAnswer(ctx, claim);
    if (earlier) return earlier.answer;
    const taken = await ctx.db
      .update(requestKeys)
      .set(hold)
      .where(and(isThis, isNull(requestKeys.answer), isFree))
      .returning({ id: requestKeys.id });
    if (taken.length > 0) break;
    await sleep(WAIT_MS);
  }

  const renew = () => ctx.db.update(requestKeys).set(hold).where(isThis);
  const onLapse = (err: unknown) => ctx.log.warn({ err }, "A request could not renew its hold");
  const renewing = setInterval(() => void renew().catch(onLapse), RENEW_MS);
  try {
    const answer = await write();
    await storeAnswer(ctx, claim, answer);
    return answer;
  } catch (error) {
    await ctx.db.update(requestKeys).set({ heldUntil: null }).where(isThis);
    throw error;
  } finally {
    clearInterval(renewing);
  }
}

/** Whether the request's key already has an answer, so that nothing will be done again. */
export async function isRepeat(ctx: RequestCtx): Promise<boolean> {
  const id = idOf(ctx);
  if (id === null) return false;
  const isAnswered = and(eq(requestKeys.id, id), isNotNull(requestKeys.answer));
  return (await ctx.db.$count(requestKeys, isAnswered)) > 0;
}

/** For an erasure. The keys stay, so that a late repeat does not bring the record back. */
export async function eraseAnswersAbout(ctx: Ctx, id: string): Promise<void> {
  await ctx.db
    .update(requestKeys)
    .set({ answer: "", mentionedIds: [] })
    .where(arrayContains(requestKeys.mentionedIds, [id]));
}

export async function dropOldKeys(ctx: Ctx): Promise<void> {
  await ctx.db
    .delete(requestKeys)
    .where(lt(requestKeys.createdAt, addMs(ctx.clock.now(), -KEPT_MS)));
}
