import { z } from "zod";
import {
  issueRecoveryLink,
  resetSecondStep,
  signOutColleague,
} from "~/features/accounts/index.server";
import { accessLevelSchema, newAccountSchema, positionSchema } from "~/features/accounts/schemas";
import { allowing } from "~/platform/api/procedures.server";
import type { StaffCtx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { byId } from "~/platform/schemas";
import { changeAccessLevel, changePosition } from "./change-position.server";
import { describeDuties, handOverLeftWork } from "./hand-over.server";
import { inviteAdmin, inviteAgain } from "./invite.server";
import { listStaff } from "./list-staff.server";

const personId = byId.shape.id.transform((id) => id.toLowerCase());
const onePerson = z.object({ id: personId });
/** With no successor named, the admin who asks takes over. */
const withSuccessor = onePerson.extend({ successorId: personId.optional() });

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
    // Without a level, it describes what happens when the person stops being an admin.
    .reads.input(onePerson.extend({ accessLevel: accessLevelSchema.optional() }))
    .handler(({ context, input: { id, accessLevel } }) =>
      describeDuties(context, id, accessLevel ? { role: "admin", accessLevel } : { role: null }),
    ),
  inviteAdmin: allowing("administration")
    .writes.input(
      newAccountSchema.pick({ name: true, email: true }).extend({ accessLevel: accessLevelSchema }),
    )
    .handler(({ context, input }) => inviteAdmin(context, input)),
  inviteAgain: allowing("administration")
    .writes.input(onePerson)
    .handler(({ context, input }) => inviteAgain(context, input.id)),
  changeRole: allowing("administration")
    .writes.input(withSuccessor.and(positionSchema))
    .handler(({ context, input: { id, successorId, ...position } }) =>
      changePosition(context, id, position, successorId),
    ),
  changeAccessLevel: allowing("administration")
    .writes.input(withSuccessor.extend({ accessLevel: accessLevelSchema }))
    .handler(({ context, input }) =>
      changeAccessLevel(context, input.id, input.accessLevel, input.successorId),
    ),
  deactivate: allowing("administration")
    .writes.input(withSuccessor)
    .handler(({ context, input }) =>
      changePosition(context, input.id, { role: null }, input.successorId),
    ),
  handOver: allowing("administration")
    .writes.input(withSuccessor)
    .handler(({ context, input }) => handOverLeftWork(context, input.id, input.successorId)),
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
