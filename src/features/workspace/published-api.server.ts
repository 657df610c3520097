// The routes under /api/v1. They have shapes of their own, so that the portals' can change freely.
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import {
  cappedTotal,
  cursorSchema,
  newestFirst,
  pageOf,
  toPage,
} from "~/platform/db/paging.server";
import { byClient, byId, optional, paragraphs } from "~/platform/schemas";
import { enterWorkspace } from "./members.server";
import { taskStatuses, workLimits } from "./model";
import { ruleSchema } from "./repeats/schemas";
import { isMessage, isOpenTask } from "./scopes.server";
import { comments, tasks } from "./tables.server";
import { addTask } from "./tasks/add-task.server";
import { selectTasks } from "./tasks/list-tasks.server";
import { taskSchema, taskShape } from "./tasks/schemas";
import { openTask, threadIn } from "./threads/open-thread.server";
import { postToThread } from "./threads/post.server";
import { listComments } from "./threads/read-thread.server";
import { commentShape, postSchema } from "./threads/schemas";

const PAGE_SIZE = 100;
const order = newestFirst(tasks.createdAt, tasks.id);

const staff = allowing("ownWork", "clients");

export const publishedWorkApi = {
  listTasks: staff.reads
    .route({ method: "GET", path: "/clients/{clientId}/tasks", summary: "List a client's tasks" })
    .input(
      byClient.extend({
        status: optional(z.enum([...taskStatuses, "open"])),
        cursor: cursorSchema,
      }),
    )
    .output(pageOf(taskShape))
    .handler(async ({ context, input: { clientId, status: asked, cursor } }) => {
      const { me } = await enterWorkspace(context, clientId);
      const hasStatus = asked === "open" ? isOpenTask : asked && eq(tasks.status, asked);
      const matches = and(eq(tasks.clientId, clientId), hasStatus ?? undefined);
      const rows = await selectTasks(context, me.id, { cursor: order.cursor })
        .where(and(matches, order.after(cursor)))
        .orderBy(...order.orderBy)
        .limit(PAGE_SIZE + 1);
      const all = context.db.select({ id: tasks.id }).from(tasks).where(matches);
      return { ...toPage(rows, PAGE_SIZE), ...(await cappedTotal(context.db, all)) };
    }),
  addTask: staff.writes
    .route({ method: "POST", path: "/clients/{clientId}/tasks", summary: "Add a task" })
    .input(taskSchema.extend({ ...byClient.shape, repeat: optional(ruleSchema) }))
    .output(
      z.object({
        id: z.string(),
        dueOn: z.string().nullable(),
        nextDates: z.array(z.string()).describe("The three due dates after `dueOn`, if it repeats"),
      }),
    )
    .handler(({ context, input: { clientId, ...task } }) => addTask(context, clientId, task)),

  listComments: staff.reads
    .route({ method: "GET", path: "/tasks/{id}/comments", summary: "List a task's comments" })
    .input(byId.extend({ cursor: cursorSchema }))
    .output(pageOf(commentShape.omit({ kind: true, changes: true, removedAt: true })))
    .handler(async ({ context, input }) => {
      const { task, workspace } = await openTask(context, input.id);
      const page = await listComments(context, threadIn(workspace, task), input.cursor, isMessage);
      const matches = and(eq(comments.threadId, task.id), isMessage);
      const all = context.db.select({ id: comments.id }).from(comments).where(matches);
      return { ...page, ...(await cappedTotal(context.db, all)) };
    }),
  addComment: staff.writes
    .route({ method: "POST", path: "/tasks/{id}/comments", summary: "Comment on a task" })
    .input(byId.extend({ text: paragraphs(workLimits.comment).min(1, "Write a comment") }))
    .output(z.object({ id: z.string().nullable() }))
    .handler(async ({ context, input: { id, text } }) => {
      await openTask(context, id);
      return postToThread(context, postSchema.parse({ threadId: id, text }));
    }),
};
