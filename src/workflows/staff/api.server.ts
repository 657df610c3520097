import { z } from "zod";
import {
  issueRecoveryLink,
  resetSecondStep,
  signOutColleague,
} from "~/features/accounts/index.server";
import { newAccountSchema } from "~/features/accounts/schemas";
import { adminProcedure } from "~/platform/api/procedures.server";
import type { StaffCtx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { byId } from "~/platform/schemas";
import { changeRole } from "./change-role.server";
import { inviteAdmin, inviteAgain } from "./invite.server";
import { describeDuties, listStaff } from "./list-staff.server";

const onePerson = z.object({ id: byId.shape.id.transform((id) => id.toLowerCase()) });

// Admins cannot use these on their own account, or anyone with their open session could skip the
// password.
function colleague(ctx: StaffCtx, id: string) {
  if (id !== ctx.actor.userId) return id;
  throw new DomainError("CONFLICT", "Change your own sign-in settings on your account page.");
}

// None of these is published, so an API key cannot give anyone a way in.
export const staffApi = {
  list: adminProcedure.handler(({ context }) => listStaff(context)),
  describeDuties: adminProcedure
    .input(onePerson)
    .handler(({ context, input }) => describeDuties(context, input.id)),
  inviteAdmin: adminProcedure
    .input(newAccountSchema.pick({ name: true, email: true }))
    .handler(({ context, input }) => inviteAdmin(context, input)),
  inviteAgain: adminProcedure
    .input(onePerson)
    .handler(({ context, input }) => inviteAgain(context, input.id)),
  changeRole: adminProcedure
    .input(onePerson.extend({ role: z.enum(["admin", "va"], "Choose a role") }))
    .handler(({ context, input }) => changeRole(context, input.id, input.role)),
  deactivate: adminProcedure
    .input(onePerson)
    .handler(({ context, input }) => changeRole(context, input.id, null)),
  signOut: adminProcedure
    .input(onePerson)
    .handler(({ context, input }) => signOutColleague(context, colleague(context, input.id))),
  issueRecoveryLink: adminProcedure
    .input(onePerson)
    .handler(({ context, input }) => issueRecoveryLink(context, colleague(context, input.id))),
  resetSecondStep: adminProcedure.input(onePerson).handler(async ({ context, input }) => {
    if (!(await resetSecondStep(context, colleague(context, input.id)))) {
      throw new DomainError("CONFLICT", "This person has not turned on two-step sign-in.");
    }
  }),
};
