import { inLastStep } from "~/platform/api/write-once.server";
import { audit } from "~/platform/audit.server";
import type { StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { explainFailure } from "~/platform/mail/failures.server";
import { hastenHold, liftHold } from "~/platform/mail/hold.server";
import { MailLayout, MailText } from "~/platform/mail/layout.server";
import { renderBody, retryMail } from "~/platform/mail/outbox.server";
import { connectTo, isLoopback, type MailServer } from "~/platform/mail/smtp.server";
import { encrypt } from "~/platform/secrets.server";
import { currentMailServer, savedMailServer, toMailServer } from "./mail-server.server";
import type { MailServerInput } from "./schemas";
import { mailServer } from "./tables.server";

async function sendTest(ctx: StaffCtx, server: MailServer) {
  const body = await renderBody(
    <MailLayout agencyName={server.from.name} preview="Email is working." title="Email is working">
      <MailText>Confirmations and invitations will be sent the same way as this test.</MailText>
    </MailLayout>,
  );
  try {
    await connectTo(server).sendMail({
      from: server.from,
      to: { name: ctx.actor.name, address: ctx.actor.email },
      subject: `Test email from ${server.from.name}`,
      ...body,
    });
  } catch (error) {
    throw new DomainError("BAD_REQUEST", explainFailure(error).reason);
  }
}

export async function sendTestMail(ctx: StaffCtx): Promise<void> {
  const server = await currentMailServer(ctx);
  if (!server) throw new DomainError("CONFLICT", "Connect an email server first.");
  await sendTest(ctx, server);
  await hastenHold(ctx);
}

async function withPassword(ctx: StaffCtx, input: MailServerInput): Promise<MailServerInput> {
  if (!input.username) return { ...input, password: null };
  if (input.password) return input;

  // The saved password goes only to the server and account that it was given for.
  const saved = await savedMailServer(ctx);
  if (saved?.password && saved.host === input.host && saved.username === input.username) {
    return { ...input, password: saved.password };
  }
  throw badInput({ password: "Enter the password for this username" });
}

/** Saves the server only after it has accepted a test, so a typing slip cannot stop working mail. */
export async function connectMail(ctx: StaffCtx, input: MailServerInput): Promise<void> {
  if (ctx.config.smtpUrl) {
    throw new DomainError("CONFLICT", "The email server is set by SMTP_URL, so change it there.");
  }
  if (input.security === "none" && input.username && !isLoopback(input.host)) {
    throw badInput({ security: "Choose STARTTLS or TLS, so that the password is sent encrypted" });
  }
  const details = await withPassword(ctx, input);
  await sendTest(ctx, await toMailServer(ctx, details));

  const { password, ...rest } = details;
  const row = { ...rest, encryptedPassword: password && encrypt(ctx.secret, password) };
  await inLastStep(ctx, async (ctx) => {
    await ctx.db
      .insert(mailServer)
      .values(row)
      .onConflictDoUpdate({ target: mailServer.id, set: row });
    await hastenHold(ctx);
    await retryMail(ctx);
    await audit(ctx, { action: "settings.mail_connected", details: { host: row.host } });
  });
}

export function disconnectMail(ctx: StaffCtx): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await ctx.db.delete(mailServer);
    await liftHold(ctx);
    await audit(ctx, { action: "settings.mail_disconnected" });
  });
}
