import { eq } from "drizzle-orm";
import { notifyAdmins } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { type Signer, signerPapersPath } from "../model";
import type { Signature } from "../schemas";
import { recordChange } from "../signers.server";
import { papers } from "../tables.server";
import { stopAsking } from "./emails.server";
import { lockPaper } from "./find-paper.server";
import { MAIL_COPIES_JOB } from "./mail-copies.server";

export function signPaper(
  ctx: Ctx,
  signer: Signer,
  { id, sha256, name }: Signature,
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { paper, person } = await lockPaper(ctx, id, signer);
    if (paper.withdrawnAt) {
      throw new DomainError("CONFLICT", "This paper was withdrawn, so there is nothing to sign.");
    }
    if (paper.sha256 !== sha256) {
      throw new DomainError(
        "CONFLICT",
        "This is not the text that was sent to you. Reload the page and read it again.",
      );
    }
    if (paper.signedName === name) return;
    if (paper.signedAt) {
      throw new DomainError(
        "CONFLICT",
        `You have already signed this paper, as ${paper.signedName}.`,
      );
    }

    await ctx.db
      .update(papers)
      .set({
        signedAt: ctx.clock.now(),
        signedName: name,
        signedEmail: person.email,
        awaitsCopies: true,
      })
      .where(eq(papers.id, id));
    await recordChange(ctx, paper, "signed", `${name} signed “${paper.title}”`);
    await stopAsking(ctx, paper);
    await notifyAdmins(ctx, paper.clientId ? "clients" : "assistants", {
      type: paper.clientId ? "client_paper_signed" : "assistant_paper_signed",
      title: `${person.label} signed a paper`,
      message: paper.title,
      link: signerPapersPath(paper),
      clientId: paper.clientId,
    });
    await ctx.jobs.wake(ctx.db, MAIL_COPIES_JOB);
  });
}
