import { z } from "zod";
import { publicProcedure, staffProcedure } from "~/platform/api/procedures.server";
import { tokenSchema } from "~/platform/schemas";
import { isFirstAdminLinkValid } from "./first-admin-link.server";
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
};
