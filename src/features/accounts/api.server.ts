import { z } from "zod";
import { publicProcedure, staffProcedure } from "~/platform/api/procedures.server";
import { tokenSchema } from "~/platform/schemas";
import { isFirstAdminLinkValid } from "./first-admin-link.server";
import { acceptInvitation, findInvited } from "./invitations.server";
import { newAccountSchema } from "./schemas";
import { describeSession, recordActivity } from "./sessions.server";

const sessionSchema = z.object({
  userId: z.string(),
  role: z.enum(["admin", "va"]),
  name: z.string(),
  email: z.string(),
  idleMs: z.number(),
});

export const accountsApi = {
  me: staffProcedure.output(sessionSchema).handler(({ context }) => describeSession(context)),
  /** The portal calls this on real input. No other call of its own keeps a session alive. */
  recordActivity: staffProcedure.output(z.void()).handler(({ context }) => recordActivity(context)),
  isFirstAdminLinkValid: publicProcedure
    .input(z.object({ token: tokenSchema }))
    .handler(({ context, input }) => isFirstAdminLinkValid(context, input.token)),
  findInvited: publicProcedure
    .input(z.object({ token: tokenSchema }))
    .output(z.object({ name: z.string(), email: z.string() }).nullable())
    .handler(({ context, input }) => findInvited(context, input.token)),
  acceptInvitation: publicProcedure
    .input(newAccountSchema.pick({ password: true }).extend({ token: tokenSchema }))
    .output(z.void())
    .handler(({ context, input }) => acceptInvitation(context, input.token, input.password)),
};
