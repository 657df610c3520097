import { z } from "zod";
import { anyone, anyStaff } from "~/platform/api/procedures.server";
import { byId } from "~/platform/schemas";
import { listMyIdentities, unlinkIdentity } from "./identities.server";

export const identitiesApi = {
  /** Null when none is set up. */
  getProviderName: anyone.reads.handler(
    ({ context }) => context.config.identityProvider?.name ?? null,
  ),
  list: anyStaff.reads
    .output(z.array(z.object({ id: z.string(), email: z.string().nullable(), linkedAt: z.date() })))
    .handler(({ context }) => listMyIdentities(context)),
  unlink: anyStaff.writes
    .input(byId)
    .output(z.void())
    .handler(({ context, input }) => unlinkIdentity(context, input.id)),
};
