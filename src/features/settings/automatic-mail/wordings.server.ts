import { eq } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { builtOnce, type Given } from "~/platform/db/built-once.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import type { Edit } from "~/platform/same-value";
import { mailWordings } from "../tables.server";
import type { Letter } from "./define-mail.server";
import { type Wording, wordingParts } from "./model";
import { wordingSchema } from "./schemas";

type Mail = Letter["mail"];
type Row = typeof mailWordings.$inferSelect;

const wordingOf = ({ original }: Mail, row?: Row): Wording => ({
  subject: row?.subject ?? original.subject,
  heading: row?.heading ?? original.heading,
  opening: row?.opening ?? original.opening,
  closing: row?.closing ?? original.closing,
});

/** A rewording is outdated once an upgrade has changed the mail's fields from under it. */
function stateOf(mail: Mail, row?: Row) {
  if (!row) return "original" as const;
  const fits = wordingSchema(mail).safeParse(wordingOf(mail, row)).success;
  return fits ? ("reworded" as const) : ("outdated" as const);
}

const readWording = builtOnce((ctx, { key }: Given<"key">) =>
  ctx.db.select().from(mailWordings).where(eq(mailWordings.key, key)),
);

export async function getWording(ctx: Ctx, mail: Mail) {
  const [row] = await readWording(ctx, { key: mail.key });
  return { wording: wordingOf(mail, row), state: stateOf(mail, row) };
}

export async function wordingInUse(ctx: Ctx, mail: Mail): Promise<Wording> {
  const { wording, state } = await getWording(ctx, mail);
  return state === "reworded" ? wording : mail.original;
}

export async function listMails(ctx: Ctx, mails: Mail[]) {
  const rows = new Map((await ctx.db.select().from(mailWordings)).map((row) => [row.key, row]));
  return mails.map((mail) => {
    const { key, step, name, when } = mail;
    return { key, step, name, when, state: stateOf(mail, rows.get(key)) };
  });
}

export function editWording(ctx: Ctx, mail: Mail, edit: Edit): Promise<void> {
  const { key, name, original } = mail;
  return inTransaction(ctx, async (ctx) => {
    // This locks the row whether or not there was one, so two first editors also take turns.
    const row = onlyRow(
      await ctx.db
        .insert(mailWordings)
        .values({ key })
        .onConflictDoUpdate({ target: mailWordings.key, set: { key } })
        .returning(),
    );
    const saved = wordingOf(mail, row);
    const wording = applyEdit(wordingSchema(mail), saved, edit);

    const own = wordingParts.filter((part) => wording[part] !== original[part]);
    const set = wordingParts.map(
      (part) => [part, own.includes(part) ? wording[part] : null] as const,
    );
    const isIt = eq(mailWordings.key, key);
    if (own.length === 0) await ctx.db.delete(mailWordings).where(isIt);
    else await ctx.db.update(mailWordings).set(Object.fromEntries(set)).where(isIt);

    const changed = wordingParts.filter((part) => wording[part] !== saved[part]);
    if (changed.length === 0) return;
    await audit(ctx, { action: "settings.mail_reworded", details: { email: name, changed } });
  });
}

export function restoreWording(ctx: Ctx, { key, name }: Mail): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const gone = await ctx.db.delete(mailWordings).where(eq(mailWordings.key, key)).returning();
    if (gone.length === 0) return;
    await audit(ctx, { action: "settings.mail_restored", details: { email: name } });
  });
}
