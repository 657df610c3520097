import { href } from "react-router";
import { assistantPath } from "~/features/assistants/model";
import { clientPath } from "~/features/clients/model";

export const signerKinds = ["assistant", "client"] as const;
export type SignerKind = (typeof signerKinds)[number];

/** Whose paper it is. Exactly one of the two is set. */
export type Signer = { assistantId?: string | null; clientId?: string | null };

export const kindOfSigner = ({ clientId }: Signer): SignerKind =>
  clientId ? "client" : "assistant";

export const paperLimits = {
  title: 100,
  body: 30_000,
  signature: 120,
  templates: 100,
  uploadMegabytes: 10,
  uploadsPerPerson: 50,
};

/** Days after a paper was sent. */
export const REMINDER_DAYS = [3, 7, 14];
export const EXPIRY_WARNING_DAYS = 30;

export const CONSENT = "I have read this paper, and I agree to sign it electronically.";
export const SIGNATURE_HINT =
  "Typing your name counts as your signature. We keep this text, your name and the time.";

export const paperStates = ["waiting", "signed", "withdrawn"] as const;
export type PaperState = (typeof paperStates)[number];

export function stateOf(paper: { signedAt: Date | null; withdrawnAt: Date | null }): PaperState {
  if (paper.signedAt) return "signed";
  return paper.withdrawnAt ? "withdrawn" : "waiting";
}

export function uploadProblem({ size }: { size: number }): string | null {
  if (size === 0) return "This file is empty.";
  const isTooBig = size > paperLimits.uploadMegabytes * 1024 * 1024;
  return isTooBig ? `This file is over the limit of ${paperLimits.uploadMegabytes} MB.` : null;
}

/**
 * A paper is plain text, so the signer sees every character that is hashed. A short numbered line
 * such as "2. Payment" is only set in bold.
 */
export function linesOf(text: string): { text: string; isHeading: boolean }[] {
  const isHeading = (line: string) => /^\d{1,2}\. .{0,70}[^.,:;]$/.test(line);
  return text.split("\n").map((line) => ({ text: line, isHeading: isHeading(line) }));
}

/** Where staff see one person's papers. */
export const signerPapersPath = ({ assistantId, clientId }: Signer): string =>
  `${clientId ? clientPath(clientId) : assistantPath(assistantId ?? "")}?tab=papers`;
export const vaPaperPath = (id: string): string => href("/va/papers/:id", { id });

export type Expiry = "valid" | "expiring" | "expired" | "replaced";

export const needsRenewing = ({ expiry }: { expiry: Expiry }): boolean =>
  expiry === "expiring" || expiry === "expired";
