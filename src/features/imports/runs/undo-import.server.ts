import { eq } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { KEEP_DAYS } from "../model";
import { importBatches, importNames, imports } from "../tables.server";
import { isKept } from "./history.server";
import { refuseSecondImport } from "./start-import.server";
import { RUN_IMPORTS_JOB } from "./writer.server";

/** An import that is still running is stopped, and what it has written so far is taken back. */
export function undoImport(ctx: Ctx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const run = foundRow(
      await ctx.db.select().from(imports).where(eq(imports.id, id)).for("no key update"),
      "Import not found",
    );
    if (run.status === "undoing" || run.status === "undone") return;
    if (run.status === "preparing") {
      throw new DomainError("CONFLICT", "This import hasn’t started yet.");
    }
    if (!isKept(ctx, run)) {
      throw new DomainError("CONFLICT", `An import can only be undone within ${KEEP_DAYS} days.`);
    }

    await ctx.db
      .update(imports)
      .set({ status: "undoing" })
      .where(eq(imports.id, id))
      .catch(refuseSecondImport);
    await ctx.db.delete(importBatches).where(eq(importBatches.importId, id));
    // Forgets the admin's name matches, so that the next import asks about a wrong one again.
    await ctx.db.delete(importNames).where(eq(importNames.importId, id));
    await audit(ctx, { action: "imports.undone", subjectId: id });
    await ctx.jobs.wake(ctx.db, RUN_IMPORTS_JOB);
  });
}
