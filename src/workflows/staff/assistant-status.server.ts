import { z } from "zod";
import { setStatus } from "~/features/assistants/index.server";
import { type AssistantStatus, assistantStatuses, isInactive } from "~/features/assistants/model";
import { changeTeamsOf, listClientsOf, previewTeams } from "~/features/placements/index.server";
import { allowing } from "~/platform/api/procedures.server";
import type { Ctx } from "~/platform/context.server";
import { byId } from "~/platform/schemas";

/** Making an assistant inactive ends their placements and cover in the same step. */
function changeStatus(ctx: Ctx, id: string, status: AssistantStatus): Promise<void> {
  if (!isInactive({ status })) return setStatus(ctx, id, status);
  return changeTeamsOf(ctx, id, (ctx) => setStatus(ctx, id, status));
}

export const assistantStatusApi = {
  setStatus: allowing("assistants")
    .writes.input(byId.extend({ status: z.enum(assistantStatuses, "Choose a status") }))
    .handler(({ context, input }) => changeStatus(context, input.id, input.status)),
  previewInactive: allowing("assistants")
    .reads.input(byId)
    .handler(async ({ context, input: { id } }) =>
      previewTeams(context, await listClientsOf(context, id), (ctx) =>
        changeStatus(ctx, id, "inactive"),
      ),
    ),
};
