import { captureLead, openEnquiry } from "~/features/clients/index.server";
import { clientPath } from "~/features/clients/model";
import { notifyAdmins } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { toLine } from "~/platform/schemas";
import { fullName } from "~/platform/text-rules";
import { contactMessages } from "../tables.server";
import { logOnce } from "./log-once.server";
import type { MessageInput } from "./schemas";

const PREVIEW_LENGTH = 140;

function preview(message: string) {
  const characters = Array.from(toLine(message));
  return (
    characters.slice(0, PREVIEW_LENGTH).join("") + (characters.length > PREVIEW_LENGTH ? "…" : "")
  );
}

export function sendMessage(outerCtx: Ctx, input: MessageInput): Promise<void> {
  const { firstName, lastName, email, attribution, message } = input;

  // The founder acts here, even when an admin is signed in on the same browser.
  return inTransaction({ ...outerCtx, actor: null }, async (ctx) => {
    const { clientId } = await captureLead(ctx, { firstName, lastName, email, attribution });
    const description = `Sent a message from the contact page:\n${message}`;
    if (!(await logOnce(ctx, { clientId, type: "email", description }))) return;

    const name = fullName(input);
    const { id } = await openEnquiry(ctx, { clientId, kind: "message", attribution });
    await ctx.db.insert(contactMessages).values({ id, name, email, body: message });
    await notifyAdmins(ctx, "clients", {
      type: "new_message",
      title: `New message from ${name}`,
      message: preview(message),
      link: clientPath(clientId),
      clientId,
    });
  });
}
