import { and, eq } from "drizzle-orm";
import type { ReactNode } from "react";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { MailLayout, MailText } from "~/platform/mail/layout.server";
import { type Mail, queueMail } from "~/platform/mail/outbox.server";
import { helloTo, plainName } from "~/platform/mail/plain-name";
import { clientEmails, clients } from "../tables.server";

type ClientMail = Pick<Mail, "subject" | "expiresAt" | "topic" | "opensAccount"> & {
  title: string;
  /** What follows the greeting. */
  content: ReactNode;
};

/** Writes to her main address, with text that the outbox never shows. False if she has none. */
export async function mailClient(ctx: Ctx, clientId: string, mail: ClientMail): Promise<boolean> {
  const [client] = await ctx.db
    .select({ firstName: clients.firstName, address: clientEmails.address })
    .from(clients)
    .innerJoin(clientEmails, eq(clientEmails.clientId, clients.id))
    .where(and(eq(clients.id, clientId), eq(clientEmails.isPrimary, true)));
  if (!client) return false;

  const agency = await getAgency(ctx);
  const { title, content, ...envelope } = mail;
  await queueMail(ctx, {
    ...envelope,
    clientId,
    to: { name: plainName(client.firstName), address: client.address },
    replyTo: agency.contactEmail,
    isConfidential: true,
    body: (
      <MailLayout agencyName={agency.name} preview={mail.subject} title={title}>
        <MailText>{`${helloTo(client.firstName)},`}</MailText>
        {content}
      </MailLayout>
    ),
  });
  return true;
}
