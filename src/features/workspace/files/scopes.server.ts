import { and, eq, isNull, not, or, sql } from "drizzle-orm";
import type { Member } from "../members.server";
import { isClientSide } from "../model";
import { attachments, comments } from "../tables.server";

/** It has no home yet. Each column that can give a file a home is named here. */
export const isUnsentAttachment = sql`(${and(isNull(attachments.commentId), isNull(attachments.repeatId), isNull(attachments.procedureId))})`;

const isOnPrivateNote = sql<boolean>`exists (select from ${comments} as note
  where note.id = ${attachments}.comment_id and note.is_private)`;

/** The client side may see it. */
export const isSharedAttachment = and(not(isUnsentAttachment), not(isOnPrivateNote));

/** Which files a member may read, once admitted to their workspace or line. */
export const isReadableBy = (me: Member) =>
  or(
    isClientSide(me.party) ? isSharedAttachment : not(isUnsentAttachment),
    and(isUnsentAttachment, eq(attachments.uploaderId, me.id)),
  );

/** A client's workspace, or the line between an assistant and the agency. */
export type FileOwner = { clientId: string | null; line?: { assistantId: string } | null };

export function belongsTo({ clientId, line }: FileOwner) {
  if (clientId) return eq(attachments.clientId, clientId);
  return line ? eq(attachments.assistantId, line.assistantId) : sql`false`;
}
