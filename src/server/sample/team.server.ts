import { createKey, listKeys, revokeKey } from "~/features/accounts/api-keys/api-keys.server";
import type { StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { markAsSample } from "~/platform/mail/outbox.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { changePosition } from "~/workflows/staff/change-position.server";
import { inviteAdmin } from "~/workflows/staff/invite.server";
import { asOf } from "./time-travel.server";

const formerAdmin = { name: "Greta Solberg", email: "greta.solberg@example.com" };

export async function addSampleTeam(ctx: StaffCtx): Promise<void> {
  const daysAgo = (days: number) => asOf(ctx, addMs(ctx.clock.now(), -days * DAY_MS));

  await markAsSample(ctx, [formerAdmin.email]);
  const { userId } = await inviteAdmin(daysAgo(70), { ...formerAdmin, accessLevel: "operations" });
  await changePosition(daysAgo(62), userId, { role: null });

  await createKey(daysAgo(55), { name: "Old landing page", isReadOnly: false });
  await revokeKey(daysAgo(20), onlyRow(await listKeys(ctx)).id);
  await createKey(daysAgo(12), { name: "Bookkeeper’s spreadsheet", isReadOnly: true });
}
