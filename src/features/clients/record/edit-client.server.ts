import { Temporal } from "temporal-polyfill";
import { z } from "zod";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { mergeChanges, parseFields } from "~/platform/edits";
import type { Edit } from "~/platform/same-value";
import { toAddress } from "~/platform/text-rules";
import { lockClient } from "../lock-clients.server";
import { getClient } from "../queries.server";
import { calendarDateSchema } from "../schemas";
import { lockAddresses } from "./addresses.server";
import { clientFormValues, splitAddresses } from "./form-values";
import { clientChangesSchema } from "./schemas";
import { updateClient } from "./update-client.server";

const typedList = (split: (typed: string) => string[]) => z.string().transform(split).optional();

/** Turns what the form types into what the published route takes. */
function typedSchema(viewerZone: string) {
  const noonOn = (day: string) =>
    Temporal.PlainDate.from(day)
      .toZonedDateTime({ timeZone: viewerZone, plainTime: "12:00" })
      .toInstant()
      .toString();
  return z.looseObject({
    otherEmails: typedList(splitAddresses),
    primaryChallenges: typedList((typed) => typed.split("\n")),
    createdAt: calendarDateSchema.transform(noonOn).optional(),
  });
}

/** Only the edited fields are checked, so an imported client without a name can still be corrected. */
export function editClient(ctx: Ctx, id: string, edit: Edit, viewerZone: string): Promise<void> {
  const typedAddresses = [edit.changes.email, edit.changes.otherEmails].flatMap((typed) =>
    typeof typed === "string" ? splitAddresses(typed).slice(0, 21).map(toAddress) : [],
  );
  return inTransaction(ctx, async (ctx) => {
    await lockAddresses(ctx, typedAddresses);
    await lockClient(ctx, id);
    const saved = clientFormValues(await getClient(ctx, id), viewerZone);
    const typed = mergeChanges(saved, edit, ["otherEmails", "primaryChallenges"]);
    const details = parseFields(typedSchema(viewerZone), typed);
    await updateClient(ctx, parseFields(clientChangesSchema, { ...details, id }));
  });
}
