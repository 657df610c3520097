import { asc, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { papers } from "../tables.server";
import { mailSignedCopies } from "./emails.server";
import { lockPaper, type Paper } from "./find-paper.server";
import { printPaper } from "./print-paper.server";

export const MAIL_COPIES_JOB = "mail-signed-papers";

/** The PDF is slow, so it is made before the transaction begins. */
async function mailCopiesOf(ctx: Ctx, signed: Paper): Promise<void> {
  const pdf = await printPaper(ctx, signed);
  const content = Buffer.from(await pdf.arrayBuffer()).toString("base64");
  await inTransaction(ctx, async (ctx) => {
    const { paper, person } = await lockPaper(ctx, signed.id);
    if (!paper.awaitsCopies) return;
    await ctx.db.update(papers).set({ awaitsCopies: false }).where(eq(papers.id, paper.id));
    await mailSignedCopies(ctx, paper, person, [
      { filename: pdf.name, contentType: pdf.type, content },
    ]);
  });
}

/** A paper that fails is tried again at the next run, and holds up no other. */
export async function mailCopies(ctx: Ctx): Promise<void> {
  const due = await ctx.db
    .select()
    .from(papers)
    .where(eq(papers.awaitsCopies, true))
    .orderBy(asc(papers.signedAt));
  for (const paper of due) {
    await mailCopiesOf(ctx, paper).catch((err: unknown) =>
      ctx.log.error({ err, paperId: paper.id }, "A signed paper could not be mailed"),
    );
  }
}
