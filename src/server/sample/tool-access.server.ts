import { agencyToday } from "~/features/settings/index.server";
import { addGrant } from "~/features/tool-access/add-grants.server";
import { setRevoked } from "~/features/tool-access/change-grant.server";
import { listEverPlaced } from "~/features/tool-access/list-tools.server";
import type { StaffCtx } from "~/platform/context.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { clientOf } from "./assistants.server";
import { asOf } from "./time-travel.server";

/** The assistant at Calloway Books has left, and one of those tools has been revoked so far. */
const toolsByBusiness = {
  "Weiss & Field": ["Gmail", "Google Calendar", "Shopify", "Canva"],
  "Okafor Legal": ["Clio", "Outlook"],
  "Calloway Books": ["Mailchimp", "Instagram", "Square"],
};

export async function addSampleToolAccess(ctx: StaffCtx): Promise<void> {
  for (const [business, tools] of Object.entries(toolsByBusiness)) {
    const { id: clientId, createdAt } = await clientOf(ctx, business);
    const [assistant] = await listEverPlaced(ctx, clientId);
    if (!assistant) throw new Error(`${business} never had an assistant.`);
    const then = asOf(ctx, addMs(createdAt, 15 * DAY_MS));
    const sinceOn = await agencyToday(then);
    for (const tool of tools) {
      const itemUrl = `https://vault.example.com/items/${tool.toLowerCase().replace(" ", "-")}`;
      const grant = { tool, itemUrl, sinceOn, assistantId: assistant.id };
      const { id } = await addGrant(then, clientId, grant);
      if (tool === "Mailchimp") await setRevoked(ctx, id, true);
    }
  }
}
