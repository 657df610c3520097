import type { Ctx } from "~/platform/context.server";
import type { ImportKind } from "../model";

/** How one kind of file reaches its records. Each call is part of one short transaction. */
export type Writer = {
  /** Writes one batch of waiting rows, given as JSON. */
  write(
    ctx: Ctx,
    importId: string,
    rows: string,
  ): Promise<Record<"created" | "updated" | "skipped", number>>;
  /** Takes back up to `size` records. Null once there are none left. */
  undo(
    ctx: Ctx,
    importId: string,
    size: number,
  ): Promise<Record<"undone" | "spared", number> | null>;
  refreshStatistics?(ctx: Ctx): Promise<void>;
};

export const RUN_IMPORTS_JOB = "run-imports";

/** A statement blocks the embedded database, and with it the site, for as long as it takes. */
export function batchSize(ctx: Ctx, kind: ImportKind = "clients"): number {
  // These are written one by one, through the operations that guard them.
  if (kind === "assistants" || kind === "agreements") return 10;
  return ctx.config.databaseUrl ? 2000 : 100;
}
