import { z } from "zod";
import {
  issueRecoveryLink,
  resetSecondStep,
  signOutColleague,
} from "~/features/accounts/index.server";
import { newAccountSchema } from "~/features/accounts/schemas";
import { allowing } from "~/platform/api/procedures.server";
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
  list: allowing("administration").reads.handler(({ context }) => listStaff(context)),
  describeDuties: allowing("administration")
    .reads.input(onePerson)
    .handler(({ context, input }) => describeDuties(context, input.id)),
  inviteAdmin: allowing("administration")
    .writes.input(newAccountSchema.pick({ name: true, email: true }))
    .handler(({ context, input }) => inviteAdmin(context, input)),
  inviteAgain: allowing("administration")
    .writes.input(onePerson)
    .handler(({ context, input }) => inviteAgain(context, input.id)),
  changeRole: allowing("administration")
    .writes.input(onePerson.extend({ role: z.enum(["admin", "va"], "Choose a role") }))
    .handler(({ context, input }) => changeRole(context, input.id, input.role)),
  deactivate: allowing("administration")
    .writes.input(onePerson)
    .handler(({ context, input }) => changeRole(context, input.id, null)),
  signOut: allowing("administration")
    .writes.input(onePerson)
    .handler(({ context, input }) => signOutColleague(context, colleague(context, input.id))),
  issueRecoveryLink: allowing("administration")
    .writes.input(onePerson)
    .handler(({ context, input }) => issueRecoveryLink(context, colleague(context, input.id))),
  resetSecondStep: allowing("administration")
    .writes.input(onePerson)
    .handler(async ({ context, input }) => {
      if (!(await resetSecondStep(context, colleague(context, input.id)))) {
        throw new DomainError("CONFLICT", "This person has not turned on two-step sign-in.");
      }
    }),
};
