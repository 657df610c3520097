import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "./config.server";

/** 192 random bits, safe in an address. */
export function randomToken(): string {
  return randomBytes(24).toString("base64url");
}

export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

export const secretPath = (config: Config) => join(config.dataDir, "secret");

/** `APP_SECRET`, or the one in the data folder if there is one. */
export function findSecret(config: Config): string | undefined {
  const file = secretPath(config);
  return config.appSecret ?? (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined);
}

/** Writes it beside its place, so that neither a crash nor a second process can leave half of one. */
export function draftSecret(config: Config, secret: string): string {
  mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
  const draft = `${secretPath(config)}.${randomToken()}`;
  writeFileSync(draft, secret, { mode: 0o600, flush: true });
  return draft;
}

/** As `findSecret`, but makes one on first use. */
export function loadSecret(config: Config): string {
  const found = findSecret(config);
  if (found !== undefined) return found;

  const draft = draftSecret(config, randomBytes(32).toString("base64url"));
  try {
    linkSync(draft, secretPath(config));
  } catch (error) {
    if (!existsSync(secretPath(config))) throw error;
  } finally {
    rmSync(draft);
  }
  return loadSecret(config);
}

/** A keyed hash. Each purpose has its own, so one can never stand in for another. */
export function digest(secret: string, purpose: string, text = ""): Buffer {
  return createHmac("sha256", secret).update(`${purpose}:${text}`).digest();
}

export function encrypt(secret: string, text: string): string {
  const iv = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", digest(secret, "stored-keys"), iv);
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), body]).toString("base64url");
}

/** Null when it was encrypted under another secret. */
export function decrypt(secret: string, sealed: string): string | null {
  const bytes = Buffer.from(sealed, "base64url");
  try {
    const key = digest(secret, "stored-keys");
    const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, 12));
    decipher.setAuthTag(bytes.subarray(12, 28));
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString("utf8");
  } catch {
    return null;
  }
}
