import { createPrivateKey, createPublicKey, sign } from "node:crypto";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { digest, hashToken } from "~/platform/secrets.server";
import { SECOND_MS } from "~/platform/time/durations";

const LIFE_SECONDS = 5 * 60;
/** What stands before the 32-byte seed in an Ed25519 private key (RFC 8410). */
const PKCS8_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

// Derived rather than stored, so that every process has the same key and a new secret replaces it.
function signingKey(ctx: Ctx) {
  const key = Buffer.concat([PKCS8_PREFIX, digest(ctx.secret, "token-signing")]);
  const privateKey = createPrivateKey({ key, format: "der", type: "pkcs8" });
  const { crv, kty, x } = createPublicKey(privateKey).export({ format: "jwk" });
  const kid = hashToken(JSON.stringify({ crv, kty, x }));
  return { privateKey, jwk: { crv, kty, x, kid, alg: "EdDSA", use: "sig" } };
}

export function publicKeys(ctx: Ctx) {
  return { keys: [signingKey(ctx).jwk] };
}

/** A JWT that proves to another of the agency's services who is signed in. We accept none. */
export function issueToken(ctx: Ctx) {
  if (!ctx.actor) throw new DomainError("UNAUTHORIZED", "Please sign in.");
  const { userId: sub, role, name, email } = ctx.actor;
  const { publicUrl } = ctx.config;
  const { privateKey, jwk } = signingKey(ctx);
  const iat = Math.floor(ctx.clock.now().getTime() / SECOND_MS);

  const signed = [
    { alg: jwk.alg, typ: "JWT", kid: jwk.kid },
    { iss: publicUrl, aud: publicUrl, sub, role, name, email, iat, exp: iat + LIFE_SECONDS },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  const signature = sign(null, Buffer.from(signed), privateKey).toString("base64url");
  return { token: `${signed}.${signature}`, expiresIn: LIFE_SECONDS };
}
