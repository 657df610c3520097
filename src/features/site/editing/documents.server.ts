import { eq, inArray, isNotNull } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { takeTurn } from "~/platform/db/take-turn.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { type DocumentKey, type Documents, originals } from "../content/originals";
import { siteDocuments } from "../tables.server";
import { fieldOf, inShape } from "./fields";
import { requireImages } from "./images.server";
import { schemaOf } from "./schemas";

function current(key: DocumentKey, saved: unknown) {
  const original = originals[key];
  return saved ? inShape(fieldOf(key, original), saved, original) : original;
}

/** The documents as the owner wrote them, with their placeholders still in braces. */
export async function readDocuments<Key extends DocumentKey>(ctx: Ctx, keys: Key[]) {
  const rows = await ctx.db.select().from(siteDocuments).where(inArray(siteDocuments.key, keys));
  const entries = keys.map((key) => [
    key,
    current(key, rows.find((row) => row.key === key)?.content),
  ]);
  return Object.fromEntries(entries) as Pick<Documents, Key>;
}

export function listEditedDocuments(ctx: Ctx) {
  return ctx.db
    .select({ key: siteDocuments.key, updatedAt: siteDocuments.updatedAt })
    .from(siteDocuments)
    .where(isNotNull(siteDocuments.content));
}

export async function getDocument(ctx: Ctx, key: DocumentKey) {
  const [row] = await ctx.db.select().from(siteDocuments).where(eq(siteDocuments.key, key));
  return {
    content: current(key, row?.content) as Record<string, unknown>,
    original: originals[key] as unknown,
    version: row?.version ?? 0,
    isEdited: Boolean(row?.content),
  };
}

async function lockDocument(ctx: Ctx, key: DocumentKey) {
  await takeTurn(ctx, `site document ${key}`);
  return getDocument(ctx, key);
}

async function writeRevision(ctx: Ctx, key: DocumentKey, version: number, content: unknown) {
  const set = { content, version, updatedAt: ctx.clock.now() };
  await ctx.db
    .insert(siteDocuments)
    .values({ ...set, key })
    .onConflictDoUpdate({ target: siteDocuments.key, set });
  await audit(ctx, { action: content ? "site.edited" : "site.original_restored", subjectId: key });
  return getDocument(ctx, key);
}

/** A document's sections are the fields of its form. */
export function saveDocument(ctx: Ctx, key: DocumentKey, edit: Edit) {
  return inTransaction(ctx, async (ctx) => {
    const saved = await lockDocument(ctx, key);
    const content = applyEdit(schemaOf(fieldOf(key, originals[key])), saved.content, edit);
    await requireImages(ctx, content);
    return writeRevision(ctx, key, saved.version + 1, content);
  });
}

/** `version` is the one that the admin saw, so that a colleague's edit is never removed unseen. */
export function restoreOriginal(ctx: Ctx, { key, version }: { key: DocumentKey; version: number }) {
  return inTransaction(ctx, async (ctx) => {
    if ((await lockDocument(ctx, key)).version !== version) {
      throw new DomainError(
        "CONFLICT",
        "Someone else has just changed this. Check it before you restore the original.",
      );
    }
    return writeRevision(ctx, key, version + 1, null);
  });
}
