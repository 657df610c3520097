import { isDeepStrictEqual } from "node:util";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput } from "~/platform/errors";
import { listOf, toAddress } from "~/platform/text-rules";
import { moveClients } from "../change-stage.server";
import { lockClient, writeClients } from "../lock-clients.server";
import { logActivity } from "../log-activity.server";
import { detailLabels } from "../model";
import { requireMayChangeMainAddress } from "../paying-clients.server";
import { addressesOf, lockAddresses, refreshSearchText, setAddresses } from "./addresses.server";
import { setArchived } from "./archive-clients.server";
import { firstContactAt } from "./first-contact.server";
import type { ClientChanges } from "./schemas";

function nextAddresses(current: string[], changes: ClientChanges): string[] {
  // Of two clients who share an address until they are merged, one keeps its Unicode spelling.
  const asHeld = (address: string) =>
    current.find((held) => toAddress(held) === address) ?? address;
  const email = changes.email && asHeld(changes.email);
  const otherEmails = changes.otherEmails?.map(asHeld);
  const main = email === undefined ? current[0] : email;
  // When one of the client's other addresses becomes the primary one, the two swap places.
  const kept = main && current.includes(main) ? current : current.slice(1);
  const others = [...(otherEmails ?? kept)].sort();
  return [...new Set(main ? [main, ...others] : others)];
}

export function updateClient(ctx: Ctx, changes: ClientChanges) {
  const { id, email, otherEmails = [], stage, churnReason, isArchived, ...details } = changes;
  if (details.createdAt) details.createdAt = firstContactAt(ctx, details.createdAt);

  return inTransaction(ctx, async (ctx) => {
    await lockAddresses(ctx, email ? [email, ...otherEmails] : otherEmails);
    const client = await lockClient(ctx, id);
    const isChurned = (stage ?? client.stage) === "churned";
    if (churnReason && !isChurned) {
      throw badInput({ churnReason: "Only a churned client has a reason for leaving" });
    }

    const before = await addressesOf(ctx, id);
    const addresses = nextAddresses(before, changes);
    if (addresses[0] !== before[0]) await requireMayChangeMainAddress(ctx, id);
    if (!isDeepStrictEqual(addresses, before)) await setAddresses(ctx, id, addresses);
    await writeClients(ctx, [id], { ...details, churnReason });
    await refreshSearchText(ctx, id);

    const was = { ...client, email: before };
    const is = { ...(await lockClient(ctx, id)), email: await addressesOf(ctx, id) };
    const changed = (Object.keys(detailLabels) as (keyof typeof detailLabels)[])
      .filter((field) => !isDeepStrictEqual(was[field], is[field]))
      .map((field) => detailLabels[field].toLowerCase());
    if (changed.length > 0) {
      const description = `Changed the ${listOf(changed)}`;
      await logActivity(ctx, { clientId: id, type: "other", description });
    }

    const stillBilled = stage ? await moveClients(ctx, [client], stage, churnReason) : [];
    if (isArchived !== undefined) await setArchived(ctx, [client], isArchived);
    return { isStillBilled: stillBilled.length > 0 };
  });
}
