import { mailClient, myPageLink } from "~/features/clients/index.server";
import { adminsConcerned, notifyUser } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { MailButton, MailLayout, MailText } from "~/platform/mail/layout.server";
import { type Mail, queueMail, withdrawMail } from "~/platform/mail/outbox.server";
import { helloTo } from "~/platform/mail/plain-name";
import type { Mailbox } from "~/platform/mail/sender.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { signerPapersPath, vaPaperPath } from "../model";
import type { Person } from "../signers.server";
import type { Paper } from "./find-paper.server";

type Letter = Pick<Mail, "subject" | "topic" | "attachments"> & {
  title: string;
  text: string;
  button?: string;
};

/** A request is stale within days, but a signed copy is always worth having. */
const expiryOf = (ctx: Ctx, { attachments }: Letter) =>
  addMs(ctx.clock.now(), (attachments ? 30 : 7) * DAY_MS);

const contentOf = ({ text, button }: Letter, url: string) => (
  <>
    <MailText>{text}</MailText>
    {button && <MailButton href={url}>{button}</MailButton>}
  </>
);

async function mailStaff(ctx: Ctx, paper: Paper, to: Mailbox, path: string, letter: Letter) {
  const agency = await getAgency(ctx);
  const { subject, topic, attachments, title } = letter;
  await queueMail(ctx, {
    to,
    subject,
    topic,
    attachments,
    clientId: paper.clientId,
    replyTo: agency.contactEmail,
    expiresAt: expiryOf(ctx, letter),
    body: (
      <MailLayout agencyName={agency.name} preview={subject} title={title}>
        <MailText>{`${helloTo(to.name)},`}</MailText>
        {contentOf(letter, `${ctx.config.publicUrl}${path}`)}
      </MailLayout>
    ),
  });
}

async function mailSigner(ctx: Ctx, paper: Paper, { name, email }: Person, letter: Letter) {
  if (!email) return;
  if (!paper.clientId)
    return mailStaff(ctx, paper, { name, address: email }, vaPaperPath(paper.id), letter);

  const { subject, topic, attachments, title, button } = letter;
  const url = button ? await myPageLink(ctx, paper.clientId, "papers") : "";
  const envelope = { subject, topic, attachments, title, expiresAt: expiryOf(ctx, letter) };
  await mailClient(ctx, paper.clientId, { ...envelope, content: contentOf(letter, url) });
}

const askingTopic = (paper: { id: string }) => `paper:${paper.id}`;

export const stopAsking = (ctx: Ctx, paper: { id: string }): Promise<void> =>
  withdrawMail(ctx, [askingTopic(paper)]);

export async function askToSign(
  ctx: Ctx,
  paper: Paper,
  person: Person,
  occasion: "first" | "replacement" | "reminder",
): Promise<void> {
  const { title, agencyName } = paper;
  const opening = {
    first: `${agencyName} has sent you “${title}” to sign.`,
    replacement: `${agencyName} has sent you a new version of “${title}” to sign. It replaces the one that you have not signed.`,
    reminder: `“${title}” is still waiting for your signature.`,
  }[occasion];
  await stopAsking(ctx, paper);
  await mailSigner(ctx, paper, person, {
    subject: `${occasion === "reminder" ? "Reminder to sign" : "Please sign"}: ${title}`,
    title: "A paper to sign.",
    text: `${opening} You can read it and sign it online, and we will email you a copy.`,
    button: "Read and sign",
    topic: askingTopic(paper),
  });
  if (!person.userId || occasion === "reminder") return;
  const notice = { type: "paper_sent", title: "You were sent a paper to sign", message: title };
  await notifyUser(ctx, person.userId, { ...notice, link: vaPaperPath(paper.id) });
}

export function tellOfWithdrawal(ctx: Ctx, paper: Paper, person: Person): Promise<void> {
  return mailSigner(ctx, paper, person, {
    subject: `Withdrawn: ${paper.title}`,
    title: "You don’t need to sign.",
    text: `${paper.agencyName} has withdrawn “${paper.title}”.`,
  });
}

/** The agency's copy goes to each admin with full access who has joined. */
export async function mailSignedCopies(
  ctx: Ctx,
  paper: Paper,
  person: Person,
  attachments: Mail["attachments"],
): Promise<void> {
  await mailSigner(ctx, paper, person, {
    subject: `Your signed copy: ${paper.title}`,
    title: "Thank you for signing.",
    text: `Your copy of “${paper.title}” is attached.`,
    attachments,
  });
  for (const { name, email, hasPassword } of await adminsConcerned(ctx, "administration")) {
    if (!hasPassword) continue;
    await mailStaff(ctx, paper, { name, address: email }, signerPapersPath(paper), {
      subject: `${person.label} signed: ${paper.title}`,
      title: "A paper was signed.",
      text: `${person.label} signed “${paper.title}”. The agency’s copy is attached.`,
      button: "See the papers",
      attachments,
    });
  }
}
