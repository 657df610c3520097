import { mailClient } from "~/features/clients/index.server";
import { BOOKING_PATH } from "~/features/site/pages";
import type { Ctx } from "~/platform/context.server";
import { MailButton, MailText } from "~/platform/mail/layout.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { type Order, orderLine } from "./orders.server";

const inAWeek = (ctx: Ctx) => addMs(ctx.clock.now(), 7 * DAY_MS);

export function mailOrderReceived(ctx: Ctx, order: Order) {
  return mailClient(ctx, order.clientId, {
    subject: `We received your order: ${orderLine(order).description}`,
    title: "We received your order.",
    expiresAt: inAWeek(ctx),
    content: (
      <MailText>
        Nothing has been charged. We will check the order, then send you an invoice. If you did not
        place it, reply and we will cancel it.
      </MailText>
    ),
  });
}

export function mailOrderDeclined(ctx: Ctx, order: Order) {
  return mailClient(ctx, order.clientId, {
    subject: `Your order is canceled: ${orderLine(order).description}`,
    title: "Your order is canceled.",
    expiresAt: inAWeek(ctx),
    content: <MailText>Nothing has been charged. If you have a question, just reply.</MailText>,
  });
}

export function mailBookAssessment(ctx: Ctx, order: Order) {
  return mailClient(ctx, order.clientId, {
    subject: "Your next step: book your assessment",
    title: "Let’s find your assistant.",
    expiresAt: inAWeek(ctx),
    content: (
      <>
        <MailText>
          Thank you for choosing {order.packageName}. Matching starts with a 30-minute call about
          your business, so please pick a time. Your first month begins on your assistant’s first
          day.
        </MailText>
        <MailButton href={ctx.config.publicUrl + BOOKING_PATH}>Book your assessment</MailButton>
      </>
    ),
  });
}
