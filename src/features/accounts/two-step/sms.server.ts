import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { SECOND_MS } from "~/platform/time/durations";

export function requireTwilio(ctx: Ctx) {
  if (ctx.config.twilio) return ctx.config.twilio;
  throw new DomainError("CONFLICT", "Text messages are not set up for this agency.");
}

/** Through Twilio's Messages API. Call it outside a transaction. */
export async function sendSms(ctx: Ctx, to: string, text: string): Promise<void> {
  const { accountSid, authToken, from, apiUrl } = requireTwilio(ctx);
  const sender = from.startsWith("MG") ? "MessagingServiceSid" : "From";
  const response = await fetch(
    new URL(`/2010-04-01/Accounts/${accountSid}/Messages.json`, apiUrl),
    {
      method: "POST",
      headers: {
        authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString("base64")}`,
      },
      body: new URLSearchParams({ To: to, [sender]: from, Body: text }),
      redirect: "error",
      signal: AbortSignal.timeout(10 * SECOND_MS),
    },
  ).catch(() => null);

  const reply = (await response?.json().catch(() => null)) as { code?: number } | null | undefined;
  if (response?.ok) return;
  // Twilio's own message repeats the number.
  ctx.log.warn(
    { status: response?.status, twilioCode: reply?.code },
    "A text message was not sent",
  );
  throw new DomainError(
    "CONFLICT",
    response?.status === 400
      ? "A text message cannot be sent to that number."
      : "The text message could not be sent. Try again in a moment.",
  );
}
