import { eq, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import type { Ctx } from "~/platform/context.server";
import {
  attachments,
  comments,
  conversations,
  handbooks,
  repeats,
  tasks,
  unreadComments,
} from "./tables.server";
import { unreadMailRules } from "./unread-mail/client-data.server";

/** Both texts are kept, one after the other. */
export async function mergeHandbooks(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const [moving] = await ctx.db.delete(handbooks).where(eq(handbooks.clientId, fromId)).returning();
  if (!moving) return;
  const [kept] = await ctx.db.select().from(handbooks).where(eq(handbooks.clientId, intoId));
  const joined = (part: "goals" | "body") =>
    [...new Set([kept?.[part], moving[part]])].filter(Boolean).join("\n\n");

  const merged = {
    goals: joined("goals"),
    body: joined("body"),
    updatedAt: ctx.clock.now(),
  };
  await ctx.db
    .insert(handbooks)
    .values({ ...moving, ...merged, clientId: intoId })
    .onConflictDoUpdate({ target: handbooks.clientId, set: merged });
}

/** A client's id also stands for the client as a person, and for the running conversation. */
const renamed = (column: AnyPgColumn, fromId: string, intoId: string) =>
  sql`case when ${column} = ${fromId} then ${intoId}::uuid else ${column} end`;

async function mergeComments(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  await ctx.db
    .update(comments)
    .set({
      clientId: intoId,
      threadId: renamed(comments.threadId, fromId, intoId),
      authorId: renamed(comments.authorId, fromId, intoId),
    })
    .where(eq(comments.clientId, fromId));
  await ctx.db
    .update(unreadComments)
    .set({ personId: intoId })
    .where(eq(unreadComments.personId, fromId));
}

async function mergeConversations(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const [moving] = await ctx.db
    .delete(conversations)
    .where(eq(conversations.clientId, fromId))
    .returning();
  if (!moving) return;
  await ctx.db
    .insert(conversations)
    .values({ ...moving, clientId: intoId })
    .onConflictDoUpdate({
      target: conversations.clientId,
      set: {
        unansweredSince: sql`least(${conversations.unansweredSince}, excluded.unanswered_since)`,
      },
    });
}

export const workspaceRules: ClientDataRule[] = [
  ...unreadMailRules,
  {
    ...followsClient(attachments),
    merge: (ctx, fromId, intoId) =>
      ctx.db
        .update(attachments)
        .set({ clientId: intoId, uploaderId: renamed(attachments.uploaderId, fromId, intoId) })
        .where(eq(attachments.clientId, fromId)),
  },
  { ...followsClient(comments), merge: mergeComments, othersWork: [unreadComments] },
  { ...followsClient(conversations), merge: mergeConversations },
  ...[tasks, repeats].map((table) => ({
    ...followsClient(table),
    merge: (ctx: Ctx, fromId: string, intoId: string) =>
      ctx.db
        .update(table)
        .set({ clientId: intoId, addedById: renamed(table.addedById, fromId, intoId) })
        .where(eq(table.clientId, fromId)),
  })),
  { ...followsClient(handbooks), merge: mergeHandbooks },
];
