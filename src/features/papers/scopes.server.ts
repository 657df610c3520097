import { eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { Signer } from "./model";
import { papers, paperTemplates, paperUploads } from "./tables.server";

export const isTemplateInUse = isNull(paperTemplates.retiredAt);
export const isRequiredTemplate = sql`(${paperTemplates.isRequired} and ${isTemplateInUse})`;

export const isSignedPaper = isNotNull(papers.signedAt);
export const isWaitingPaper = sql`(${isNull(papers.signedAt)} and ${isNull(papers.withdrawnAt)})`;

export const isValidUploadOn = (today: string): SQL =>
  sql`coalesce(${paperUploads.expiresOn} >= ${today}, true)`;

export function belongsTo(table: typeof papers | typeof paperUploads, signer: Signer): SQL {
  if (signer.clientId) return eq(table.clientId, signer.clientId);
  if (signer.assistantId) return eq(table.assistantId, signer.assistantId);
  throw new Error("A signer is an assistant or a client.");
}
