import { z } from "zod";
import { publicProcedure, staffProcedure } from "~/platform/api/procedures.server";
import { byId } from "~/platform/schemas";
import { listMyIdentities, unlinkIdentity } from "./identities.server";

export const identitiesApi = {
  /** Null when none is set up. */
  getProviderName: publicProcedure.handler(
    ({ context }) => context.config.identityProvider?.name ?? null,
  ),
  list: staffProcedure
    .output(z.array(z.object({ id: z.string(), email: z.string().nullable(), linkedAt: z.date() })))
    .handler(({ context }) => listMyIdentities(context)),
  unlink: staffProcedure
    .input(byId)
    .output(z.void())
    .handler(({ context, input }) => unlinkIdentity(context, input.id)),
};
