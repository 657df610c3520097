import { createHash } from "node:crypto";
import { DomainError } from "../errors";
import { piecesOf } from "../files/pieces.server";
import { digest } from "../secrets.server";

/** The call as text, with its fields in one order. Each file goes to `files`. */
function spell(call: object, files: Blob[]): string {
  try {
    return JSON.stringify(call, (_, value: unknown) => {
      if (value instanceof Blob) {
        files.push(value);
        return { file: value instanceof File ? value.name : "", size: value.size };
      }
      if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
      return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    });
  } catch {
    // No schema has seen the input yet, so it may hold a BigInt or be nested too deeply.
    throw new DomainError("BAD_REQUEST", "This request could not be read.");
  }
}

/**
 * The same for the same procedure and input, in whatever order the input's fields came. It is
 * keyed, since an input may hold a password.
 */
export async function fingerprintOf(secret: string, call: object): Promise<string> {
  const files: Blob[] = [];
  const text = spell(call, files);
  const contents = createHash("sha256");
  for (const file of files) for await (const piece of piecesOf(file)) contents.update(piece);
  return digest(secret, "request-input", text + contents.digest("hex")).toString("base64url");
}
