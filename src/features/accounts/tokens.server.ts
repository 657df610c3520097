import { createPrivateKey, createPublicKey } from "node:crypto";
import { calculateJwkThumbprint, exportJWK, SignJWT } from "jose";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { digest } from "~/platform/secrets.server";
import { SECOND_MS } from "~/platform/time/durations";
import { getPosition } from "./positions.server";

const LIFE_SECONDS = 5 * 60;
/** The bytes before the 32-byte seed in an Ed25519 private key (RFC 8410). */
const PKCS8_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

// Derived rather than stored, so that every process has the same key and a new secret replaces it.
async function signingKey(ctx: Ctx) {
  const key = Buffer.concat([PKCS8_PREFIX, digest(ctx.secret, "token-signing")]);
  const privateKey = createPrivateKey({ key, format: "der", type: "pkcs8" });
  const jwk = await exportJWK(createPublicKey(privateKey));
  const kid = await calculateJwkThumbprint(jwk);
  return { privateKey, jwk: { ...jwk, kid, alg: "EdDSA", use: "sig" } };
}

export async function publicKeys(ctx: Ctx) {
  return { keys: [(await signingKey(ctx)).jwk] };
}

/** A JWT that proves to another of the agency's services who is signed in. We accept none. */
export async function issueToken(ctx: Ctx) {
  if (!ctx.actor) throw new DomainError("UNAUTHORIZED", "Please sign in.");
  const { userId: sub, role, name, email } = ctx.actor;
  const { publicUrl } = ctx.config;
  const { privateKey, jwk } = await signingKey(ctx);
  const iat = Math.floor(ctx.clock.now().getTime() / SECOND_MS);

  // The role alone would tell the other service that a bookkeeper is the owner's equal.
  const position = role === "admin" ? await getPosition(ctx, sub) : { role };
  const claims = { iss: publicUrl, aud: publicUrl, sub, ...position, name, email, iat };
  const token = await new SignJWT(claims)
    .setProtectedHeader({ alg: jwk.alg, typ: "JWT", kid: jwk.kid })
    .setExpirationTime(iat + LIFE_SECONDS)
    .sign(privateKey);
  return { token, expiresIn: LIFE_SECONDS };
}
