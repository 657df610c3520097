import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { recordChange } from "../signers.server";
import { papers } from "../tables.server";
import { stopAsking, tellOfWithdrawal } from "./emails.server";
import { lockPaper } from "./find-paper.server";

/** The signer is told, unless a new text follows, whose own email says so. */
export function withdrawPaper(ctx: Ctx, id: string, { isReplaced = false } = {}): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { paper, person } = await lockPaper(ctx, id);
    if (paper.withdrawnAt) return;
    if (paper.signedAt) {
      throw new DomainError(
        "CONFLICT",
        `${person.label} has signed this paper, so it cannot be withdrawn.`,
      );
    }
    await ctx.db.update(papers).set({ withdrawnAt: ctx.clock.now() }).where(eq(papers.id, id));
    await recordChange(ctx, paper, "withdrawn", `Withdrew “${paper.title}”`);
    await stopAsking(ctx, paper);
    if (!isReplaced && person.isPresent) await tellOfWithdrawal(ctx, paper, person);
  });
}
