import type { Ctx } from "./context.server";
import { auditEntries } from "./tables.server";

type AuditEntry = {
  /** Such as "settings.mail_connected". */
  action: string;
  subjectId?: string;
  /** Never a secret or a client's details: entries are kept even after she is erased. */
  details?: Record<string, unknown>;
  /** Needed only where the one who acts has no session yet. */
  actorId?: string;
};

export async function audit(ctx: Ctx, entry: AuditEntry): Promise<void> {
  const apiKey = ctx.actor?.apiKeyName;
  const details = apiKey ? { ...entry.details, apiKey } : entry.details;
  await ctx.db
    .insert(auditEntries)
    .values({ actorId: ctx.actor?.userId, ...entry, details, createdAt: ctx.clock.now() });
}
