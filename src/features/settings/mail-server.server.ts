import type { Ctx } from "~/platform/context.server";
import { type Mailbox, parseSender } from "~/platform/mail/sender.server";
import type { MailServer } from "~/platform/mail/smtp.server";
import { decrypt } from "~/platform/secrets.server";
import { getAgency } from "./agency.server";
import type { MailServerInput } from "./schemas";
import { mailServer } from "./tables.server";

/** What the owner saved. The password is null when another APP_SECRET encrypted it. */
export async function savedMailServer(ctx: Ctx): Promise<MailServerInput | null> {
  const [saved] = await ctx.db.select().from(mailServer);
  if (!saved) return null;
  const { id, encryptedPassword, ...details } = saved;
  return { ...details, password: encryptedPassword && decrypt(ctx.secret, encryptedPassword) };
}

/** Who our mail is from: MAIL_FROM, or else the best address that we have. */
export async function mailSender(ctx: Ctx, fromAddress?: string): Promise<Mailbox> {
  const { name, contactEmail } = await getAgency(ctx);
  const configured = ctx.config.mailFrom ? parseSender(ctx.config.mailFrom) : null;
  if (configured) return { name: configured.name || name, address: configured.address };

  const saved = fromAddress ?? (await savedMailServer(ctx))?.fromAddress;
  const lastResort = `no-reply@${new URL(ctx.config.publicUrl).hostname}`;
  return { name, address: saved ?? contactEmail ?? lastResort };
}

export async function toMailServer(ctx: Ctx, details: MailServerInput): Promise<MailServer> {
  const { host, port, security, username, password } = details;
  return {
    connection: {
      host,
      port,
      secure: security === "tls",
      requireTLS: security === "starttls",
      ignoreTLS: security === "none",
      auth: username ? { user: username, pass: password ?? "" } : undefined,
    },
    from: await mailSender(ctx, details.fromAddress),
  };
}

/** The server that mail goes through, if there is one. The environment wins over Settings. */
export async function currentMailServer(ctx: Ctx): Promise<MailServer | null> {
  if (ctx.config.smtpUrl) {
    return { connection: { url: ctx.config.smtpUrl }, from: await mailSender(ctx) };
  }
  const saved = await savedMailServer(ctx);
  const lacksPassword = saved?.username && !saved.password;
  return saved && !lacksPassword ? toMailServer(ctx, saved) : null;
}
