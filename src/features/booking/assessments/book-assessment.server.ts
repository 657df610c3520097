import { and, eq } from "drizzle-orm";
import { href } from "react-router";
import { advanceStage, captureEnquiry, logActivity } from "~/features/clients/index.server";
import { clientPath } from "~/features/clients/model";
import { notifyAdmins } from "~/features/notifications/index.server";
import { composeMail, getAgency } from "~/features/settings/index.server";
import { keepBlueprint } from "~/features/site/index.server";
import type { Ctx } from "~/platform/context.server";
import { builtOnce, type Given } from "~/platform/db/built-once.server";
import { insertRow } from "~/platform/db/insert-row.server";
import { atOnce } from "~/platform/db/together.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { plainName } from "~/platform/mail/plain-name";
import { randomToken } from "~/platform/secrets.server";
import { fullName } from "~/platform/text-rules";
import { addMs, MINUTE_MS } from "~/platform/time/durations";
import { formatZonedDateTime } from "~/platform/time/format";
import { lockHosts } from "../availability/hosts.server";
import { findOfferedSlot, slotTaken } from "../availability/offered-slots.server";
import { reserveCall } from "../calls/reserve-call.server";
import { sendInvitations } from "../calls/send-invitations.server";
import { callMinutes, thankYouPath } from "../model";
import { assessments } from "../tables.server";
import { requestReceivedMail } from "./emails.server";
import { holdsFairShare } from "./fair-share.server";
import type { BookAssessmentInput } from "./schemas";

type Booked = Pick<
  typeof assessments.$inferSelect,
  "id" | "token" | "isOverShare" | "requestedStart"
>;

// Built from the assessment alone, which never changes, so a repeated request gets the same answer.
function receiptFor(ctx: Ctx, assessment: Booked) {
  const { id, token, isOverShare, requestedStart } = assessment;
  const start = isOverShare ? null : requestedStart;
  return {
    id,
    start,
    end: start && addMs(start, callMinutes.assessment * MINUTE_MS),
    confirmationUrl: ctx.config.publicUrl + thankYouPath(token),
  };
}

// The address is part of the key, so that guessing a request's id reveals nobody else's link.
const findEarlierAttempts = builtOnce((ctx, { email, requestId }: Given<"email" | "requestId">) =>
  ctx.db
    .select()
    .from(assessments)
    .where(and(eq(assessments.email, email), eq(assessments.requestId, requestId))),
);

function describe(start: Date | null, isOverShare: boolean, timeZone: string): string {
  if (!start) return "Requested an assessment; none of the available times worked";
  const time = formatZonedDateTime(start, timeZone);
  return isOverShare
    ? `Requested an assessment for ${time}; it was not reserved, because this email address or network already holds several calls`
    : `Booked an assessment for ${time}`;
}

/** With a `network`, a visitor who already holds a fair share of calls gets no time. */
export function bookAssessment(
  outerCtx: Ctx,
  input: BookAssessmentInput,
  network: string | null = null,
) {
  const { start, requestId, attribution, leaveBlank, blueprintTasks, ...answers } = input;

  // The founder acts here, even when an admin is signed in on the same browser.
  return inTransaction({ ...outerCtx, actor: null }, async (ctx) => {
    await lockHosts(ctx);
    const [[earlier], wanted, agency] = await atOnce([
      requestId ? findEarlierAttempts(ctx, { email: answers.email, requestId }) : [],
      start && findOfferedSlot(ctx, start),
      getAgency(ctx),
    ]);
    if (earlier) return receiptFor(ctx, earlier);
    if (start && !wanted) throw slotTaken();

    const enquiry = await captureEnquiry(ctx, { ...answers, attribution }, "assessment");
    const { clientId } = enquiry;
    await keepBlueprint(ctx, clientId, blueprintTasks ?? []);
    const isOverShare = Boolean(
      wanted && network && (await holdsFairShare(ctx, network, clientId)),
    );
    const slot = isOverShare ? null : wanted;
    const assessment = { id: enquiry.id, token: randomToken(), requestedStart: start, isOverShare };
    await insertRow(ctx, assessments, { ...answers, ...assessment, requestId });

    const name = fullName(answers);
    const description = describe(start, isOverShare, agency.timeZone);
    await logActivity(ctx, { clientId, type: slot ? "call" : "other", description });
    const tellAdmins = () =>
      notifyAdmins(ctx, "clients", {
        type: "new_assessment",
        title: `New assessment from ${name}`,
        message: description,
        link: clientPath(clientId),
        clientId,
      });

    if (slot) {
      const [call] = await atOnce([
        reserveCall(ctx, {
          ...slot,
          clientId,
          assessmentId: assessment.id,
          kind: "assessment",
          guestName: name,
          guestEmail: answers.email,
          guestTimeZone: answers.timeZone,
          bookedFrom: network,
        }),
        tellAdmins(),
        advanceStage(ctx, clientId, "assessment_scheduled"),
      ]);
      await sendInvitations(ctx, call, "booked");
    } else {
      await tellAdmins();
      const bookingLink = ctx.config.publicUrl + href("/book-assessment");
      await queueMail(ctx, {
        ...(await composeMail(ctx, requestReceivedMail.with({ bookingLink }), answers.firstName)),
        to: { name: plainName(answers.firstName), address: answers.email },
        replyTo: agency.contactEmail,
        clientId,
        expiresAt: enquiry.replyDueAt,
      });
    }
    return receiptFor(ctx, assessment);
  });
}
