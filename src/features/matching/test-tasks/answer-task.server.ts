import { eq } from "drizzle-orm";
import { inLastStep } from "~/platform/api/write-once.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { badInput, DomainError } from "~/platform/errors";
import { cleanFileName } from "~/platform/files/file-name";
import { fileIncludes, openingOf } from "~/platform/files/pieces.server";
import { storeFile } from "~/platform/files/store.server";
import type { Edit } from "~/platform/same-value";
import { notifyAdminsOfSearch } from "../news.server";
import { record } from "../search/lock-search.server";
import { testTaskFiles } from "../tables.server";
import { answerFileProblem, isSettled, kindOfFile, testLimits, testTaskPath } from "./model";
import { lockTestTask, type TestTask, wasSentTo, writeTestTask } from "./queries.server";
import { answerSchema } from "./schemas";
import { retireTaskMail } from "./tell-candidate.server";

type CandidateCtx = Ctx & { assistantId: string };

async function lockMyTask(ctx: CandidateCtx, id: string) {
  const task = await lockTestTask(ctx, id, wasSentTo(ctx.assistantId));
  if (isSettled(task.state)) {
    const what = task.state === "scored" ? "has been reviewed" : "was withdrawn";
    throw new DomainError("CONFLICT", `This task ${what}, so your answer can no longer change.`);
  }
  const fileCount = await ctx.db.$count(testTaskFiles, eq(testTaskFiles.testTaskId, id));
  return { ...task, fileCount };
}

async function markRevised(ctx: Ctx, { id, answeredAt }: TestTask) {
  if (answeredAt) await writeTestTask(ctx, id, { revisedAt: ctx.clock.now() });
}

type Answering = Edit & { id: string; isDraft: boolean };

/** Admins are notified once. After that they always see the latest answer, until they score it. */
export function saveAnswer(ctx: CandidateCtx, { id, isDraft, ...edit }: Answering): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const task = await lockMyTask(ctx, id);
    const { answer } = applyEdit(answerSchema, { answer: task.answer }, edit);
    const staysDraft = isDraft && !task.answeredAt;
    if (!staysDraft && !answer && task.fileCount === 0) {
      throw badInput({ answer: "Write your answer, or attach a file" });
    }
    if (answer !== task.answer) {
      await writeTestTask(ctx, id, { answer });
      await markRevised(ctx, task);
    }
    if (staysDraft || task.answeredAt) return;

    const { clientId, name } = task;
    const isLate = task.state === "overdue";
    await writeTestTask(ctx, id, { answeredAt: ctx.clock.now() });
    await retireTaskMail(ctx, id);
    await record(ctx, clientId, `${name} answered the test task${isLate ? ", late" : ""}`);
    await notifyAdminsOfSearch(ctx, clientId, {
      type: "test_task_answered",
      title: `${name} answered the test task`,
      message: `It arrived ${isLate ? "after the deadline" : "on time"}, and is ready to score.`,
      link: testTaskPath(clientId, id),
    });
  });
}

/** Office goes by a file's content, so an older or macro-enabled one could hide under a safe name. */
async function officeProblem(file: File, name: string): Promise<string | null> {
  if (!["docx", "xlsx", "pptx"].includes(kindOfFile(name))) return null;
  if (!(await openingOf(file)).startsWith("PK\x03\x04")) {
    return "This file is in an older format or is password-protected. Save it again, or as a PDF.";
  }
  const hasMacros = await fileIncludes(file, "vbaProject.bin");
  return hasMacros ? "This file has macros. Save it without them, or as a PDF." : null;
}

export async function attachToAnswer(ctx: CandidateCtx, id: string, file: File): Promise<void> {
  const fileName = cleanFileName(file.name);
  const problem =
    answerFileProblem({ name: fileName, size: file.size }) ?? (await officeProblem(file, fileName));
  if (problem) throw badInput({ file: problem });

  await storeFile(ctx, file, (fileId) =>
    inLastStep(ctx, async (ctx) => {
      const task = await lockMyTask(ctx, id);
      if (task.fileCount >= testLimits.files) {
        throw badInput({
          file: `An answer has at most ${testLimits.files} files. Remove one first.`,
        });
      }
      const { assistantId } = ctx;
      await ctx.db.insert(testTaskFiles).values({ testTaskId: id, assistantId, fileName, fileId });
      await markRevised(ctx, task);
    }),
  );
}

export function removeFromAnswer(ctx: CandidateCtx, fileId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const isThis = eq(testTaskFiles.id, fileId);
    const file = foundRow(
      await ctx.db.select().from(testTaskFiles).where(isThis),
      "File not found",
    );
    const task = await lockMyTask(ctx, file.testTaskId);
    if (task.answeredAt && !task.answer && task.fileCount === 1) {
      throw new DomainError(
        "CONFLICT",
        "This file is your whole answer. Attach another or save some text first.",
      );
    }
    await ctx.db.delete(testTaskFiles).where(isThis);
    await markRevised(ctx, task);
  });
}
