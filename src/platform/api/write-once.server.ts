import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { and, arrayContains, eq, isNotNull, isNull, lt, sql } from "drizzle-orm";
import type { Claim, Ctx, RequestCtx } from "../context.server";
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
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

type CallerCtx = RequestCtx & { clientId?: string; colleague?: { id: string } };
type Call = { path: readonly string[]; input: unknown };

/** A key is its caller's alone. Only its keyed hash is stored. */
function idOf(ctx: CallerCtx): string | null {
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
  const caller = ctx.colleague?.id ?? clientId ?? staffId ?? requestKey.visitor;
  return digest(ctx.secret, "request-key", `${caller} ${requestKey.text}`).toString("base64url");
}

async function claimOf(ctx: CallerCtx, call: Call): Promise<Claim | null> {
  const id = idOf(ctx);
  if (id === null) return null;
  // The rest of an input stays out, since a UUID there may be a password or part of a private link.
  const { id: recordId, clientId } = Object(call.input) as Record<string, unknown>;
  const fingerprint = await fingerprintOf(ctx.secret, call);
  return { id, fingerprint, about: [recordId, clientId, ctx.clientId] };
}

/** While another transaction holds the same key, this waits for it. */
async function recordKey(ctx: Ctx, { id, fingerprint }: Claim): Promise<boolean> {
  const recorded = await ctx.db
    .insert(requestKeys)
    .values({ id, fingerprint, createdAt: ctx.clock.now() })
    .onConflictDoNothing()
    .returning({ id: requestKeys.id });
  return recorded.length > 0;
}

async function storeAnswer(ctx: Ctx, { id, about }: Claim, answer: unknown): Promise<void> {
  await ctx.db
    .update(requestKeys)
    .set({
      answer: encrypt(ctx.secret, serialize(answer).toString("base64")),
      mentionedIds: [...new Set(JSON.stringify([about, answer]).match(UUID))],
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
function transactOnce<C extends Ctx, T>(
  outerCtx: C,
  claim: Claim | null,
  write: (ctx: C) => Promise<T>,
): Promise<T> {
  return inTransaction(outerCtx, async (ctx) => {
    const earlier = claim && !(await recordKey(ctx, claim)) && (await findAnswer(ctx, claim));
    if (earlier) return earlier.answer as T;
    const answer = await write(ctx);
    if (claim) await storeAnswer(ctx, claim, answer);
    return answer;
  });
}

export async function writeOnce(
  ctx: RequestCtx,
  call: Call,
  write: (ctx: RequestCtx) => Promise<unknown>,
): Promise<unknown> {
  return transactOnce(ctx, await claimOf(ctx, call), write);
}

const newHold = { heldUntil: sql`now() + make_interval(secs => ${HOLD_SECONDS})` };

/** Takes the key, unless it has an answer, is held, or was held for other input. */
async function takeHold(ctx: Ctx, { id, fingerprint }: Claim): Promise<boolean> {
  const hasLapsed = and(
    eq(requestKeys.fingerprint, fingerprint),
    lt(requestKeys.heldUntil, sql`now()`),
  );
  const taken = await ctx.db
    .insert(requestKeys)
    .values({ id, fingerprint, createdAt: ctx.clock.now(), ...newHold })
    .onConflictDoUpdate({
      target: requestKeys.id,
      set: newHold,
      setWhere: and(isNull(requestKeys.answer), hasLapsed),
    })
    .returning({ id: requestKeys.id });
  return taken.length > 0;
}

/**
 * The key is recorded before anything happens. Attempts take turns until one has an answer. A
 * failure frees the key, but not the steps that it had finished.
 */
export async function writeOnceInSteps(
  ctx: RequestCtx,
  call: Call,
  write: (claim?: Claim) => Promise<unknown>,
): Promise<unknown> {
  const claim = await claimOf(ctx, call);
  if (!claim) return write();

  while (!(await takeHold(ctx, claim))) {
    const earlier = await findAnswer(ctx, claim);
    if (earlier) return earlier.answer;
    await sleep(WAIT_MS);
  }

  const isUnanswered = and(eq(requestKeys.id, claim.id), isNull(requestKeys.answer));
  const warn = (err: unknown) => ctx.log.warn({ err }, "A request could not change its hold");
  const renew = () => ctx.db.update(requestKeys).set(newHold).where(isUnanswered).catch(warn);
  const renewing = setInterval(() => void renew(), RENEW_MS);
  try {
    const answer = await write(claim);
    await storeAnswer(ctx, claim, answer);
    return answer;
  } catch (error) {
    await ctx.db.delete(requestKeys).where(isUnanswered).catch(warn);
    throw error;
  } finally {
    clearInterval(renewing);
  }
}

/** A transaction of a write in steps. A repeat of the request gets its result, and does not run it. */
export function inStep<C extends Ctx, T>(ctx: C, name: string, work: (ctx: C) => Promise<T>) {
  if (!ctx.claim) return inTransaction(ctx, work);
  const { id, fingerprint } = ctx.claim;
  const stepId = digest(ctx.secret, "request-step", `${id} ${fingerprint} ${name}`);
  return transactOnce(ctx, { ...ctx.claim, id: stepId.toString("base64url") }, work);
}

/**
 * The transaction that finishes a write in steps. Its result is stored with it as the request's
 * answer, so it must be exactly what the procedure answers.
 */
export function inLastStep<C extends Ctx, T>(outerCtx: C, work: (ctx: C) => Promise<T>) {
  return inTransaction(outerCtx, async (ctx) => {
    const answer = await work(ctx);
    if (ctx.claim) await storeAnswer(ctx, ctx.claim, answer);
    return answer;
  });
}

/** Whether the request's key already has an answer, so that nothing will be done again. */
export async function isRepeat(ctx: RequestCtx): Promise<boolean> {
  const id = idOf(ctx);
  if (id === null) return false;
  const isAnswered = and(eq(requestKeys.id, id), isNotNull(requestKeys.answer));
  return (await ctx.db.$count(requestKeys, isAnswered)) > 0;
}

/** For a merge, so that erasing the record that is kept finds the answers about the other. */
export async function mergeAnswersAbout(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  await ctx.db
    .update(requestKeys)
    .set({ mentionedIds: sql`array_append(${requestKeys.mentionedIds}, ${intoId}::uuid)` })
    .where(arrayContains(requestKeys.mentionedIds, [fromId]));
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
