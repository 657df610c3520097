import { eq, inArray } from "drizzle-orm";
import {
  importedClients,
  importedRecords,
  importNames,
  imports,
  refusedRows,
} from "./tables.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";

/** Rows that are waiting to be written would bring the client back. */
async function requireNoImportRunning(ctx: Ctx) {
  if (await ctx.db.$count(imports, inArray(imports.status, ["preparing", "running"]))) {
    throw new DomainError("CONFLICT", "An import is running. Try again when it has finished.");
  }
}

const forget = (ctx: Ctx, clientId: string) =>
  ctx.db.delete(importedClients).where(eq(importedClients.clientId, clientId));

export const importsRules: ClientDataRule[] = [
  {
    table: importedClients,
    // No undo may touch the client who remains, because that record holds the history of both.
    async merge(ctx, fromId, intoId) {
      await requireNoImportRunning(ctx);
      await forget(ctx, fromId);
      await ctx.db
        .update(importedClients)
        .set({ writtenAt: null })
        .where(eq(importedClients.clientId, intoId));
    },
    async erase(ctx, clientId) {
      await requireNoImportRunning(ctx);
      await forget(ctx, clientId);
      // A row is refused because it is unclear whose it is, so any of them may be this client's.
      await ctx.db.delete(refusedRows);
    },
  },
  followsClient(importedRecords),
  followsClient(importNames),
];
