import { and, eq, inArray } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { badInput } from "~/platform/errors";
import { isUnsentAttachment } from "../files/scopes.server";
import type { Workspace } from "../members.server";
import { attachments } from "../tables.server";
import type { ProcedureContent } from "./model";
import { screenshotIdsOf } from "./read-handbook.server";

/** Gives the procedure the writer's new uploads. It keeps the earlier ones, which its history shows. */
export async function keepScreenshots(
  ctx: Ctx,
  { me, client }: Workspace,
  procedure: ProcedureContent & { id: string },
  earlierIds: string[] = [],
): Promise<void> {
  const isNamed = inArray(attachments.id, screenshotIdsOf(procedure));
  const isMine = and(eq(attachments.uploaderId, me.id), eq(attachments.clientId, client.id));
  await ctx.db
    .update(attachments)
    .set({ procedureId: procedure.id })
    .where(and(isNamed, isMine, isUnsentAttachment));

  const kept = await ctx.db
    .select({ id: attachments.id, kind: attachments.kind })
    .from(attachments)
    .where(and(isNamed, eq(attachments.procedureId, procedure.id)));
  const kinds = new Map(kept.map(({ id, kind }) => [id, kind]));
  for (const { id, fileIds } of procedure.steps) {
    const odd = fileIds.find(
      (fileId) => kinds.get(fileId) !== "picture" && !earlierIds.includes(fileId),
    );
    if (!odd) continue;
    throw badInput({
      [`steps.texts.${id}`]: kinds.has(odd)
        ? "A screenshot must be a picture"
        : "A screenshot is no longer here. Remove it, and add it again",
    });
  }
}
