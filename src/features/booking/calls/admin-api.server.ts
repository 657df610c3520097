import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { idSchema, instantSchema, optional } from "~/platform/schemas";
import { findAssessment } from "../assessments/queries.server";
import { activeHosts } from "../availability/hosts.server";
import { listSlots } from "../availability/offered-slots.server";
import { slotWindowSchema } from "../availability/schemas";
import { outcomes } from "../outcomes/model";
import { recordOutcome, saveAssessmentNotes } from "../outcomes/record-outcome.server";
import { listCandidates } from "./candidates.server";
import { cancelCallAsAdmin, moveCallAsAdmin } from "./change-call.server";
import { changeHost, listNewHosts } from "./change-host.server";
import { getCall, getCallDetails, getClientCalls, listCalls } from "./queries.server";
import { resendInvitation } from "./readdress.server";
import { scheduleCall } from "./schedule-call.server";
import { callRequestSchema, callSchema } from "./schemas";

const oneCall = z.object({ id: idSchema });

export const callsApi = {
  listHosts: allowing("clients")
    .reads.route({ method: "GET", path: "/hosts", summary: "List the hosts who take calls" })
    .output(z.array(z.object({ id: z.string(), name: z.string(), isMe: z.boolean() })))
    .handler(async ({ context }) =>
      (await activeHosts(context))
        .map(({ id, name, userId }) => ({ id, name, isMe: userId === context.actor.userId }))
        .sort((a, b) => a.name.localeCompare(b.name, "en")),
    ),

  list: allowing("clients")
    .reads.route({ method: "GET", path: "/calls", summary: "List calls, for up to 62 days" })
    .input(slotWindowSchema.safeExtend({ hostId: optional(idSchema) }))
    .output(z.object({ items: z.array(callSchema) }))
    .handler(async ({ context, input }) => ({
      items: await listCalls(context, { start: input.from, end: input.to }, input.hostId),
    })),

  get: allowing("clients")
    .reads.input(oneCall)
    .handler(async ({ context, input }) => {
      const { assessmentId, ...call } = await getCallDetails(context, input.id);
      return {
        ...call,
        assessment: assessmentId ? await findAssessment(context, assessmentId) : null,
      };
    }),

  forClient: allowing("clients")
    .reads.input(z.object({ clientId: idSchema }))
    .handler(({ context, input }) => getClientCalls(context, input.clientId)),

  listSlots: allowing("clients")
    .reads.input(
      slotWindowSchema.safeExtend({
        hostId: idSchema,
        movingId: optional(idSchema),
        kind: callRequestSchema.shape.kind.optional(),
      }),
    )
    .handler(async ({ context, input: { from, to, hostId, movingId, kind } }) => {
      const scope = movingId ? await getCall(context, movingId) : { hostId, kind };
      return listSlots(context, { start: from, end: to }, scope);
    }),

  schedule: allowing("clients")
    .writes.route({
      method: "POST",
      path: "/calls",
      successStatus: 201,
      summary: "Schedule a call",
    })
    .input(callRequestSchema.extend({ start: instantSchema }))
    .output(callSchema)
    .handler(async ({ context, input }) =>
      getCall(context, (await scheduleCall(context, input)).id),
    ),

  move: allowing("clients")
    .writes.route({ method: "POST", path: "/calls/{id}/move", summary: "Move a call" })
    .input(oneCall.extend({ start: instantSchema }))
    .output(callSchema)
    .handler(async ({ context, input }) => {
      await moveCallAsAdmin(context, input.id, input.start);
      return getCall(context, input.id);
    }),

  resend: allowing("clients")
    .writes.input(oneCall)
    .handler(({ context, input }) => resendInvitation(context, input.id)),

  listCandidates: allowing("clients").reads.handler(({ context }) => listCandidates(context)),

  listNewHosts: allowing("clients")
    .reads.input(oneCall)
    .handler(({ context, input }) => listNewHosts(context, input.id)),

  changeHost: allowing("clients")
    .writes.input(
      oneCall.extend({
        userId: z.string("Choose a host").min(1, "Choose a host").toLowerCase().pipe(idSchema),
        start: instantSchema.optional(),
      }),
    )
    .handler(async ({ context, input }) => {
      await changeHost(context, input);
      return getCall(context, input.id);
    }),

  cancel: allowing("clients")
    .writes.route({ method: "POST", path: "/calls/{id}/cancel", summary: "Cancel a call" })
    .input(oneCall)
    .output(callSchema)
    .handler(async ({ context, input }) => {
      await cancelCallAsAdmin(context, input.id);
      return getCall(context, input.id);
    }),

  recordOutcome: allowing("clients")
    .writes.route({
      method: "POST",
      path: "/calls/{id}/outcome",
      summary: "Mark a call held or missed",
    })
    .input(oneCall.extend({ outcome: z.enum(outcomes, `Use one of: ${outcomes.join(", ")}`) }))
    .output(callSchema)
    .handler(async ({ context, input }) => {
      await recordOutcome(context, input.id, input.outcome);
      return getCall(context, input.id);
    }),

  saveNotes: allowing("clients")
    .writes.input(editSchema.extend(oneCall.shape))
    .handler(({ context, input }) => saveAssessmentNotes(context, input.id, input)),
};
