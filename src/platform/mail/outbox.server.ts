import { randomUUID } from "node:crypto";
import { plainTextSelectors, render } from "@react-email/render";
import { and, eq, exists, gt, inArray, isNotNull, lte, or, sql } from "drizzle-orm";
import { compile } from "html-to-text";
import { createElement, type ReactElement } from "react";
import { type BrandChoices, brandFilePath } from "../brand/model";
import { publishedBrand } from "../brand/published.server";
import { shadesOf } from "../brand/shades";
import type { Ctx } from "../context.server";
import { builtOnce, type Given } from "../db/built-once.server";
import { insertRow } from "../db/insert-row.server";
import { noTable, onlyRow } from "../db/rows.server";
import { atOnce } from "../db/together.server";
import { remember } from "../remember";
import { toLine } from "../schemas";
import { outbox, sampleAddresses } from "../tables.server";
import { awaitsTurnAt, takeFormTurn } from "./form-allowance.server";
import { hastenHold } from "./hold.server";
import { MailBrand } from "./layout.server";
import { messageIdOf } from "./mail-ids.server";
import type { Mailbox } from "./sender.server";

export const DELIVER_MAIL_JOB = "deliver-mail";

type Stored = typeof outbox.$inferInsert;

export type Mail = Pick<
  Stored,
  | "id"
  | "subject"
  | "expiresAt"
  | "isConfidential"
  | "opensAccount"
  | "replyTo"
  | "writer"
  | "answers"
  | "topic"
  | "clientId"
  | "headers"
  | "invitation"
  | "attachments"
> & {
  to: Mailbox;
  /** A text is sent as it is, as a person's letter would be. */
  body: ReactElement | string;
  /** Staff get all their mail, however many visitors cause it. */
  isForStaff?: boolean;
};

export const isUnsentMail = inArray(outbox.status, ["waiting", "failed"]);

// React Email's own `toPlainText` compiles these selectors again for every mail.
const toPlainText = compile({ wordwrap: false, selectors: plainTextSelectors });

async function renderIn(ctx: Ctx, { accent, logoId }: BrandChoices, body: ReactElement) {
  const value = {
    accent: accent ? shadesOf(accent).accent : undefined,
    logoUrl: logoId ? ctx.config.publicUrl + brandFilePath(logoId, "logo.png") : undefined,
  };
  const html = await render(createElement(MailBrand, { value }, body));
  return { html, text: toPlainText(html) };
}

export async function renderBody(ctx: Ctx, body: ReactElement) {
  return renderIn(ctx, await publishedBrand(ctx), body);
}

export const isSampleAddress = async (ctx: Ctx, address: string) =>
  (await ctx.db.$count(sampleAddresses, eq(sampleAddresses.address, address))) > 0;

const readFacts = remember((brand: Ctx["brand"]["published"]) =>
  builtOnce((ctx, { address }: Given<"address">) => {
    const sample = ctx.db
      .select()
      .from(sampleAddresses)
      .where(eq(sampleAddresses.address, address));
    return ctx.db.select({ isSample: exists(sample), brand }).from(noTable);
  }),
);

/** Saves the mail with the caller's transaction. A job sends it once that commits. */
export async function queueMail(
  ctx: Ctx,
  { id = randomUUID(), to, body, subject, isForStaff, ...mail }: Mail,
): Promise<void> {
  const now = ctx.clock.now();
  const [facts, turn] = await atOnce([
    readFacts(ctx.brand.published)(ctx, { address: to.address }),
    ctx.isForVisitor && !isForStaff ? takeFormTurn(ctx, to.address) : undefined,
  ]);
  const { isSample, brand } = onlyRow(facts);

  await insertRow(ctx, outbox, {
    ...mail,
    ...turn,
    ...(typeof body === "string" ? { html: "", text: body } : await renderIn(ctx, brand, body)),
    id,
    // Fixed here, so that a mailbox can drop the copy if a retry delivers it twice.
    messageId: messageIdOf(ctx, id),
    toName: toLine(to.name),
    toAddress: to.address,
    subject: toLine(subject),
    status: isSample ? "sample" : "waiting",
    createdAt: now,
    nextAttemptAt: turn?.formTurnAt ?? now,
  });
  await ctx.jobs.wake(ctx.db, DELIVER_MAIL_JOB);
}

/**
 * Keeps unsent mail on the topic from going out after the facts have changed. Mail that is only
 * moments old is on its way, and arrives in order ahead of the correction.
 */
export async function retireMail(ctx: Ctx, topic: string): Promise<void> {
  await ctx.db
    .update(outbox)
    .set({ expiresAt: sql`least(${outbox.expiresAt}, ${outbox.createdAt} + interval '1 minute')` })
    .where(and(eq(outbox.topic, topic), isUnsentMail));
}

/** Stops unsent mail on these topics, however new it is. With an address, only what goes there. */
export async function withdrawMail(ctx: Ctx, topics: string[], address?: string): Promise<void> {
  const goesThere = address === undefined ? undefined : eq(outbox.toAddress, address);
  await ctx.db
    .update(outbox)
    .set({ expiresAt: ctx.clock.now() })
    .where(and(inArray(outbox.topic, topics), goesThere, isUnsentMail));
}

/** Stops one waiting mail for good. False if it has gone, or is being handed over at this moment. */
export async function recallMail(ctx: Ctx, mailId: string): Promise<boolean> {
  const now = ctx.clock.now();
  const isAtRest = or(isNotNull(outbox.lastError), lte(outbox.nextAttemptAt, now));
  const recalled = await ctx.db
    .update(outbox)
    .set({ status: "expired", expiresAt: now })
    .where(and(eq(outbox.id, mailId), isUnsentMail, isAtRest))
    .returning({ id: outbox.id });
  return recalled.length > 0;
}

/** Unsent mail to or about these clients is never sent. */
export async function dropMailAbout(ctx: Ctx, clientIds: string[]): Promise<void> {
  await ctx.db
    .update(outbox)
    .set({ status: "expired", expiresAt: ctx.clock.now() })
    .where(and(inArray(outbox.clientId, clientIds), isUnsentMail));
}

/** Puts unsent mail (all of it, or one) at the front of the queue, and says how much there was. */
export async function retryMail(ctx: Ctx, mailId?: string): Promise<number> {
  const now = ctx.clock.now();
  const retried = await ctx.db
    .update(outbox)
    .set({ status: "waiting", nextAttemptAt: now, lastError: null })
    .where(
      and(
        isUnsentMail,
        // Mail without an error is either next in line or being sent at this moment.
        sql`${outbox.lastError} is not null`,
        gt(outbox.expiresAt, now),
        mailId ? eq(outbox.id, mailId) : undefined,
      ),
    )
    .returning({ id: outbox.id });
  if (retried.length > 0) await hastenHold(ctx);
  await ctx.jobs.wake(ctx.db, DELIVER_MAIL_JOB);
  return retried.length;
}

/** Lets one mail that is waiting its turn go now, uncounted. False if it is not waiting for that. */
export async function sendOutOfTurn(ctx: Ctx, mailId: string): Promise<boolean> {
  const now = ctx.clock.now();
  const released = await ctx.db
    .update(outbox)
    .set({ formInbox: null, formTurnAt: null, nextAttemptAt: now })
    .where(and(eq(outbox.id, mailId), awaitsTurnAt(now), gt(outbox.expiresAt, now)))
    .returning({ id: outbox.id });
  await ctx.jobs.wake(ctx.db, DELIVER_MAIL_JOB);
  return released.length > 0;
}

export async function markAsSample(ctx: Ctx, addresses: string[]): Promise<void> {
  await ctx.db
    .insert(sampleAddresses)
    .values(addresses.map((address) => ({ address })))
    .onConflictDoNothing();
}
