import { createHash } from "node:crypto";
import { digest } from "../secrets.server";

/**
 * The same for the same procedure and input, in whatever order the input's fields came. It is
 * keyed, since an input may hold a password.
 */
export async function fingerprintOf(secret: string, call: object): Promise<string> {
  const files: Blob[] = [];
  const text = JSON.stringify(call, (_, value: unknown) => {
    if (value instanceof Blob) return `file ${files.push(value)}`;
    if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  const contents = createHash("sha256");
  for (const file of files) contents.update(new Uint8Array(await file.arrayBuffer()));
  return digest(secret, "request-input", text + contents.digest("hex")).toString("base64url");
}
