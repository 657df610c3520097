import { z } from "zod";
import { DomainError } from "./errors";
import { paragraphs } from "./schemas";

/** A change to a text that several people may edit. `basedOn` is the text that the writer started from. */
export type TextEdit = { text: string; basedOn: string };

export function textEditSchema(maxLength: number) {
  return z.object({ text: paragraphs(maxLength), basedOn: z.string() });
}

/** Read `saved` under a lock, in the transaction that then writes the edit. */
export function refuseStaleEdit(saved: string, { text, basedOn }: TextEdit): void {
  if (saved !== basedOn && saved !== text) {
    throw new DomainError("CONFLICT", "Someone else changed this while you were writing.");
  }
}
