import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { SECOND_MS } from "~/platform/time/durations";

// RFC 6238 as every authenticator app has it: SHA-1, six digits, 30 seconds.

const STEP_MS = 30 * SECOND_MS;
const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/** Five random bits for each character. */
export function randomBase32(length: number): string {
  return Array.from(randomBytes(length), (byte) => BASE32[byte % 32]).join("");
}

export function codeAt(key: string, step: number): string {
  const bits = Array.from(key, (letter) => BASE32.indexOf(letter).toString(2).padStart(5, "0"));
  const bytes = (bits.join("").match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(step));
  const hash = createHmac("sha1", Buffer.from(bytes)).update(counter).digest();
  const number = hash.readUInt32BE(hash.readUInt8(19) & 15) & 0x7fffffff;
  return String(number % 1_000_000).padStart(6, "0");
}

/** The half-minute whose code it is, allowing one either way for a phone's clock. */
export function findStep(key: string, code: string, now: Date): number | undefined {
  if (!/^\d{6}$/.test(code)) return undefined;
  const current = Math.floor(now.getTime() / STEP_MS);
  return [current + 1, current, current - 1].find((step) =>
    timingSafeEqual(Buffer.from(codeAt(key, step)), Buffer.from(code)),
  );
}

/** What the QR code holds. */
export function keyUri(key: string, issuer: string, account: string): string {
  // A colon parts the issuer from the account.
  const name = encodeURIComponent(issuer.replaceAll(":", ""));
  return `otpauth://totp/${name}:${encodeURIComponent(account)}?secret=${key}&issuer=${name}`;
}
