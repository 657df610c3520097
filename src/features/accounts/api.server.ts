import { z } from "zod";
import { anyone, anyStaff } from "~/platform/api/procedures.server";
import { permissions } from "~/platform/permissions";
import { idSchema, tokenSchema } from "~/platform/schemas";
import { accessLevels } from "./access-levels";
import { apiKeysApi } from "./api-keys/api.server";
import { emailChangeApi } from "./email-change/api.server";
import { isFirstAdminLinkValid } from "./first-admin-link.server";
import { acceptInvitation, findInvited } from "./invitations.server";
import { identitiesApi } from "./identities/api.server";
import { changePassword, renameMe } from "./my-account.server";
import { recoveryApi } from "./recovery/api.server";
import { newAccountSchema, withPassword } from "./schemas";
import {
  describeSession,
  listMySessions,
  recordActivity,
  signOutElsewhere,
} from "./sessions.server";
import { secondStepApi, twoStepApi } from "./two-step/api.server";

const sessionSchema = z.object({
  userId: z.string(),
  role: z.enum(["admin", "va"]),
  accessLevel: z.enum(accessLevels),
  permissions: z.array(z.enum(permissions)).readonly(),
  name: z.string(),
  email: z.string(),
  idleMs: z.number(),
});

const openSessionSchema = z.object({
  id: z.string(),
  device: z.string(),
  isPhone: z.boolean(),
  address: z.string().nullable(),
  startedAt: z.date(),
  lastActiveAt: z.date(),
  isCurrent: z.boolean(),
  isHalfway: z.boolean(),
});

export const accountsApi = {
  me: anyStaff.reads.output(sessionSchema).handler(({ context }) => describeSession(context)),
  /** The portal calls this on real input. No other call of its own keeps a session alive. */
  recordActivity: anyStaff.writes
    .output(z.void())
    .handler(({ context }) => recordActivity(context)),
  isFirstAdminLinkValid: anyone.reads
    .input(z.object({ token: tokenSchema }))
    .handler(({ context, input }) => isFirstAdminLinkValid(context, input.token)),
  findInvited: anyone.reads
    .input(z.object({ token: tokenSchema }))
    .output(z.object({ name: z.string(), email: z.string() }).nullable())
    .handler(({ context, input }) => findInvited(context, input.token)),
  acceptInvitation: anyone.writesInSteps
    .input(newAccountSchema.pick({ password: true }).extend({ token: tokenSchema }))
    .output(z.void())
    .handler(({ context, input }) => acceptInvitation(context, input.token, input.password)),

  rename: anyStaff.writes
    .input(newAccountSchema.pick({ name: true }))
    .output(z.void())
    .handler(({ context, input }) => renameMe(context, input.name)),
  changePassword: anyStaff.writesInSteps
    .input(withPassword.extend({ newPassword: newAccountSchema.shape.password }))
    .output(z.void())
    .handler(({ context, input }) => changePassword(context, input)),
  listSessions: anyStaff.reads
    .output(z.array(openSessionSchema))
    .handler(({ context }) => listMySessions(context)),
  signOutElsewhere: anyStaff.writes
    .input(z.object({ id: idSchema.optional() }))
    .output(z.void())
    .handler(({ context, input }) => signOutElsewhere(context, input.id)),

  emailChange: emailChangeApi,
  recovery: recoveryApi,
  twoStep: twoStepApi,
  secondStep: secondStepApi,
  identities: identitiesApi,
  apiKeys: apiKeysApi,
};
