import { notifyUser } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { MailButton, MailLayout, MailText } from "~/platform/mail/layout.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import type { Host } from "../availability/hosts.server";
import { HOURS_PATH } from "../model";

type News = { title: string; message: string; advice: string };

/** Tells the host, in the portal and by email, that a calendar is not blocking all that it should. */
export async function tellHost(ctx: Ctx, host: Host, { title, message, advice }: News) {
  if (!host.userId || !host.email) return;
  await notifyUser(ctx, host.userId, { type: "feed_failed", title, message, link: HOURS_PATH });
  await queueMail(ctx, {
    to: { name: host.name, address: host.email },
    subject: title,
    expiresAt: addMs(ctx.clock.now(), DAY_MS),
    body: (
      <MailLayout agencyName={(await getAgency(ctx)).name} preview={message} title={title}>
        <MailText>{message}</MailText>
        <MailText>{advice}</MailText>
        <MailButton href={ctx.config.publicUrl + HOURS_PATH}>See your calendars</MailButton>
      </MailLayout>
    ),
  });
}
