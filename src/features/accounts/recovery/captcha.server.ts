import { randomInt } from "node:crypto";
import { createChallenge, verifySolution } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import { z } from "zod";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { spendAttempt } from "~/platform/rate-limit.server";
import { digest } from "~/platform/secrets.server";
import { MINUTE_MS } from "~/platform/time/durations";

// An ALTCHA proof of work: about a second for a browser, and one hash for us.

const LIFE_MS = 20 * MINUTE_MS;
const hex = z.hex().max(128);

const challengeSchema = z.object({
  parameters: z.object({
    algorithm: z.string().max(20),
    nonce: hex,
    salt: hex,
    cost: z.int(),
    keyLength: z.int(),
    keyPrefix: hex,
    // The library's own expiry would read the machine's clock.
    data: z.object({ goodUntil: z.int() }),
  }),
  signature: hex,
});

export const captchaSchema = z.object({
  challenge: challengeSchema,
  solution: z.object({ counter: z.int(), derivedKey: hex }),
});
export type Captcha = z.output<typeof captchaSchema>;

const shared = (ctx: Ctx) => ({
  deriveKey,
  hmacSignatureSecret: digest(ctx.secret, "captcha").toString("hex"),
});

export async function issueChallenge(ctx: Ctx) {
  return challengeSchema.parse(
    await createChallenge({
      ...shared(ctx),
      algorithm: "PBKDF2/SHA-256",
      cost: 5000,
      counter: randomInt(200, 500),
      data: { goodUntil: ctx.clock.now().getTime() + LIFE_MS },
    }),
  );
}

/** Each answer is good once. */
export async function spendCaptcha(ctx: Ctx, captcha: Captcha): Promise<void> {
  const { nonce, data } = captcha.challenge.parameters;
  const refusal = new DomainError("BAD_REQUEST", "The security check expired. Please try again.");
  const { verified } = await verifySolution({ ...shared(ctx), ...captcha });
  if (!verified || data.goodUntil <= ctx.clock.now().getTime()) throw refusal;
  await spendAttempt(ctx, { key: ["captcha", nonce], max: 1, windowMs: LIFE_MS }).catch(
    (error: unknown) => {
      throw error instanceof DomainError ? refusal : error;
    },
  );
}
