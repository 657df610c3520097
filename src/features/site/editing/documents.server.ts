import { eq, inArray, isNotNull, sql } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError, problemsByField } from "~/platform/errors";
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
    content: current(key, row?.content),
    original: originals[key] as unknown,
    version: row?.version ?? 0,
    isEdited: Boolean(row?.content),
  };
}

type Revision = { key: DocumentKey; version: number; content: unknown };

function writeRevision(ctx: Ctx, { key, version, content }: Revision) {
  return inTransaction(ctx, async (ctx) => {
    const updatedAt = ctx.clock.now();
    const written = await ctx.db
      .insert(siteDocuments)
      .values({ key, content, version: 1, updatedAt })
      .onConflictDoUpdate({
        target: siteDocuments.key,
        set: { content, version: sql`${siteDocuments.version} + 1`, updatedAt },
        setWhere: eq(siteDocuments.version, version),
      })
      .returning({ key: siteDocuments.key });
    if (written.length === 0) {
      throw new DomainError("CONFLICT", "Someone else changed this while you were editing.");
    }
    await audit(ctx, {
      action: content ? "site.edited" : "site.original_restored",
      subjectId: key,
    });
    return getDocument(ctx, key);
  });
}

/** `version` is the one that she began from, so that a colleague's edit is never overwritten unseen. */
export async function saveDocument(ctx: Ctx, revision: Revision) {
  const { key } = revision;
  const parsed = schemaOf(fieldOf(key, originals[key])).safeParse(revision.content);
  if (!parsed.success) throw badInput(problemsByField(parsed.error.issues));
  await requireImages(ctx, parsed.data);
  return writeRevision(ctx, { ...revision, content: parsed.data });
}

export function restoreOriginal(ctx: Ctx, revision: Omit<Revision, "content">) {
  return writeRevision(ctx, { ...revision, content: null });
}
