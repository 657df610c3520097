import { and, desc, eq, getTableColumns, gt, isNotNull, or, type SQL } from "drizzle-orm";
import { hasPassword } from "~/features/accounts/scopes.server";
import { users } from "~/features/accounts/tables.server";
import { requireMyAssistant } from "~/features/assistants/index.server";
import { assistants } from "~/features/assistants/tables.server";
import { lockClients } from "~/features/clients/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { foundRow } from "~/platform/db/rows.server";
import { openFile } from "~/platform/files/open-file.server";
import { files } from "~/platform/files/tables.server";
import { may } from "~/platform/permissions";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { isOpen } from "../model";
import { isOpenTestTask } from "../scopes.server";
import { searches, testTaskFiles, testTasks } from "../tables.server";
import { testStateOf } from "./model";

const NO_SUCH_TASK = "Test task not found";
/** How long after its deadline a finished task stays on the candidate's dashboard. */
const SHOWN_DAYS = 14;

/** Newest first. The condition may name the task, its search and its assistant. */
export async function findTestTasks(ctx: Ctx, condition: SQL | undefined) {
  const rows = await ctx.db
    .select({
      ...getTableColumns(testTasks),
      clientId: searches.clientId,
      searchStatus: searches.status,
      name: users.name,
      hasPassword,
    })
    .from(testTasks)
    .innerJoin(searches, eq(searches.id, testTasks.searchId))
    .innerJoin(assistants, eq(assistants.id, testTasks.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(condition)
    .orderBy(desc(testTasks.setAt), users.name, testTasks.id);
  return rows.map(({ searchStatus, ...task }) => ({
    ...task,
    isSearchOpen: isOpen(searchStatus),
    state: testStateOf(task, isOpen(searchStatus), ctx.clock.now()),
  }));
}

export type TestTask = Awaited<ReturnType<typeof findTestTasks>>[number];

export const wasSentTo = (assistantId: string) =>
  and(eq(testTasks.assistantId, assistantId), isNotNull(testTasks.dueAt));

/** Locks the client first, as every step of a search does, and then reads the task afresh. */
export async function lockTestTask(ctx: Ctx, id: string, condition?: SQL): Promise<TestTask> {
  const isThis = eq(testTasks.id, id);
  const read = async () => foundRow(await findTestTasks(ctx, and(isThis, condition)), NO_SUCH_TASK);
  await lockClients(ctx, [(await read()).clientId]);
  return read();
}

export async function writeTestTask(
  ctx: Ctx,
  id: string,
  changes: Partial<typeof testTasks.$inferInsert>,
) {
  await ctx.db.update(testTasks).set(changes).where(eq(testTasks.id, id));
}

async function withFiles(ctx: Ctx, tasks: TestTask[]) {
  const { id, testTaskId, fileName } = testTaskFiles;
  const ids = tasks.map((task) => task.id);
  const attached = await ctx.db
    .select({ id, testTaskId, fileName, sizeBytes: files.sizeBytes })
    .from(testTaskFiles)
    .innerJoin(files, eq(files.id, testTaskFiles.fileId))
    .where(isAnyOf(testTaskId, ids))
    .orderBy(files.createdAt, fileName);
  return tasks.map((task) => ({
    ...task,
    files: attached.filter((file) => file.testTaskId === task.id),
  }));
}

/** For admins, who do not see an answer until it is sent. */
export async function listTestTasks(ctx: Ctx, searchId: string) {
  const tasks = await withFiles(ctx, await findTestTasks(ctx, eq(testTasks.searchId, searchId)));
  return tasks.map((task) => (task.answeredAt ? task : { ...task, answer: "", files: [] }));
}

export async function listMyTestTasks(ctx: Ctx, assistantId: string) {
  const isRecent = gt(testTasks.dueAt, addMs(ctx.clock.now(), -SHOWN_DAYS * DAY_MS));
  return findTestTasks(ctx, and(wasSentTo(assistantId), or(isOpenTestTask, isRecent)));
}

export async function getMyTestTask(ctx: Ctx, assistantId: string, id: string) {
  const found = await findTestTasks(ctx, and(wasSentTo(assistantId), eq(testTasks.id, id)));
  return foundRow(await withFiles(ctx, found), NO_SUCH_TASK);
}

export async function getAnswerFile(ctx: StaffCtx, id: string): Promise<File> {
  const maySee = may(ctx.actor, "clients")
    ? isNotNull(testTasks.answeredAt)
    : wasSentTo((await requireMyAssistant(ctx)).id);
  const { fileId, fileName } = foundRow(
    await ctx.db
      .select({ fileId: testTaskFiles.fileId, fileName: testTaskFiles.fileName })
      .from(testTaskFiles)
      .innerJoin(testTasks, eq(testTasks.id, testTaskFiles.testTaskId))
      .where(and(eq(testTaskFiles.id, id), maySee)),
    "File not found",
  );
  return openFile(ctx, fileId, { name: fileName, type: "application/octet-stream" });
}
