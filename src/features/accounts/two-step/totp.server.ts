import { Secret, TOTP } from "otpauth";

// The library's defaults are those of every authenticator app: SHA-1, six digits, 30 seconds.

export function newAppKey(): string {
  return new Secret({ size: 20 }).base32;
}

/** The half-minute that the code belongs to, allowing one either way for a phone's clock. */
export function findStep(key: string, code: string, now: Date): number | undefined {
  // The library throws on six characters that are not six bytes.
  if (!/^\d{6}$/.test(code)) return undefined;
  const totp = new TOTP({ secret: key });
  const timestamp = now.getTime();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

/** What the QR code holds. */
export function keyUri(key: string, issuer: string, account: string): string {
  // A colon separates the issuer from the account.
  return new TOTP({ secret: key, issuer: issuer.replaceAll(":", ""), label: account }).toString();
}
