import { z } from "zod";
import {
  endSchema,
  pauseSchema,
  reasonSchema,
  resumeSchema,
  type ServiceChange,
  serviceChangeSchema,
} from "~/features/agreements/changes/schemas";
import { chooseRenewal } from "~/features/agreements/index.server";
import { signatureSchema } from "~/features/agreements/schemas";
import { allowing, anyClient } from "~/platform/api/procedures.server";
import type { Ctx } from "~/platform/context.server";
import { byClient, line } from "~/platform/schemas";
import { changeService, declineRenewal } from "./change-service.server";
import { previewChange } from "./preview.server";

const anyChange = byClient.and(serviceChangeSchema);

const published = (action: string, summary: string) =>
  allowing("pricing")
    .writes.route({ method: "POST", path: `/clients/{clientId}/agreement/${action}`, summary })
    .output(z.object({ clientId: z.string() }));

async function apply(ctx: Ctx, { clientId, ...change }: ServiceChange & { clientId: string }) {
  await changeService(ctx, clientId, change);
  return { clientId };
}

export const serviceApi = {
  preview: allowing("pricing")
    .reads.input(anyChange)
    .handler(({ context, input }) => previewChange(context, input.clientId, input)),
  change: allowing("pricing")
    .writes.input(anyChange)
    .handler(({ context, input }) => apply(context, input)),

  pause: published("pause", "Pause a client's service")
    .input(pauseSchema.extend(byClient.shape))
    .handler(({ context, input }) => apply(context, { ...input, kind: "pause" })),
  resume: published("resume", "Resume a client's service")
    .input(resumeSchema.extend(byClient.shape))
    .handler(({ context, input }) => apply(context, { ...input, kind: "resume" })),
  end: published("end", "End a client's service")
    .input(endSchema.extend(byClient.shape))
    .handler(({ context, input }) => apply(context, { ...input, kind: "end" })),

  my: {
    renew: anyClient.writes
      .input(z.object({ key: line(40), version: line(64), name: signatureSchema }))
      .output(z.void())
      .handler(({ context, input }) => chooseRenewal(context, context.clientId, input)),
    end: anyClient.writes
      .input(z.object({ reason: reasonSchema }))
      .output(z.void())
      .handler(({ context, input }) => declineRenewal(context, context.clientId, input.reason)),
  },
};
