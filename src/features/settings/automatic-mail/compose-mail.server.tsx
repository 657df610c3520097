import type { ReactElement } from "react";
import type { Ctx } from "~/platform/context.server";
import { atOnce } from "~/platform/db/together.server";
import { MailLayout, MailParagraphs } from "~/platform/mail/layout.server";
import { fillFields } from "~/platform/mail/merge-fields";
import { plainName } from "~/platform/mail/plain-name";
import { toLine } from "~/platform/schemas";
import { getAgency } from "../agency.server";
import type { Letter } from "./define-mail.server";
import type { Wording } from "./model";
import { wordingInUse } from "./wordings.server";

type Composed = { subject: string; body: ReactElement };

export async function composeIn(
  ctx: Ctx,
  chosen: Wording | Promise<Wording>,
  letter: Letter,
  readerName: string,
): Promise<Composed> {
  const { original } = letter.mail;
  const [wording, { name: agency }] = await atOnce([chosen, getAgency(ctx)]);
  const values = { ...letter.values, agency, "first name": plainName(readerName) };
  // A subject such as "{first name}" may come out empty.
  const lineOf = (part: "subject" | "heading") =>
    toLine(fillFields(wording[part], values)) || toLine(fillFields(original[part], values));
  // The owner's text may end in a sign-off, which our sentence must not run on from.
  const textOf = (part: "opening" | "closing", ours = "") =>
    [fillFields(wording[part], values), ours]
      .filter(Boolean)
      .join(wording[part] === original[part] ? " " : "\n\n");
  const filled = {
    subject: lineOf("subject"),
    heading: lineOf("heading"),
    opening: textOf("opening", letter.afterOpening),
    closing: textOf("closing", letter.afterClosing),
  };
  return {
    subject: filled.subject,
    body: (
      <MailLayout agencyName={agency} preview={letter.teaser(filled)} title={filled.heading}>
        <MailParagraphs>{filled.opening}</MailParagraphs>
        {letter.details}
        <MailParagraphs>{filled.closing}</MailParagraphs>
        {letter.footer}
      </MailLayout>
    ),
  };
}

/** The subject and the body for `queueMail`, in the owner's words if there are any. */
export function composeMail(ctx: Ctx, letter: Letter, readerName: string): Promise<Composed> {
  return composeIn(ctx, wordingInUse(ctx, letter.mail), letter, readerName);
}

/** For staff who get the same mail as clients do, since the owner's words are meant for clients. */
export function composeOriginal(
  ctx: Ctx,
  letter: Letter,
  readerName: string,
  forStaff: Partial<Wording> = {},
): Promise<Composed> {
  const original = { ...letter.mail.original, ...forStaff };
  return composeIn(ctx, original, { ...letter, mail: { ...letter.mail, original } }, readerName);
}
