import { readOnce } from "~/platform/api/read-once.server";
import type { Ctx } from "~/platform/context.server";
import { builtOnce } from "~/platform/db/built-once.server";
import { atOnce } from "~/platform/db/together.server";
import { type Mailbox, parseSender } from "~/platform/mail/sender.server";
import { type MailServer, tokenSignIn } from "~/platform/mail/smtp.server";
import { decrypt } from "~/platform/secrets.server";
import { getAgency } from "../agency.server";
import type { MailServerInput } from "../schemas";
import { mailAccount, mailServer } from "../tables.server";
import { providerOf } from "./providers.server";
import { accessTokenOf, type MailAccount, type RegisteredApp } from "./tokens.server";

const readAccount = builtOnce((ctx) => ctx.db.select().from(mailAccount));

/** The Google or Microsoft account, if one is connected. */
export const savedAccount = readOnce(async (ctx: Ctx): Promise<MailAccount | null> => {
  const [account] = await readAccount(ctx, {});
  return account ?? null;
});

const readServer = builtOnce((ctx) => ctx.db.select().from(mailServer));

/** What the owner saved. The password is null when another APP_SECRET encrypted it. */
export async function savedMailServer(ctx: Ctx): Promise<MailServerInput | null> {
  const [saved] = await readServer(ctx, {});
  if (!saved) return null;
  const { id, encryptedPassword, ...details } = saved;
  return { ...details, password: encryptedPassword && decrypt(ctx.secret, encryptedPassword) };
}

async function savedSender(ctx: Ctx): Promise<string | undefined> {
  // Beside SMTP_URL, an account is only read.
  const [account, server] = await atOnce([
    ctx.config.smtpUrl ? null : savedAccount(ctx),
    savedMailServer(ctx),
  ]);
  return account?.address ?? server?.fromAddress;
}

/** Who our mail is from: MAIL_FROM, or else the best address that we have. */
export async function mailSender(ctx: Ctx, fromAddress?: string): Promise<Mailbox> {
  const configured = ctx.config.mailFrom ? parseSender(ctx.config.mailFrom) : null;
  const [{ name, contactEmail }, saved] = await atOnce([
    getAgency(ctx),
    configured ? undefined : (fromAddress ?? savedSender(ctx)),
  ]);
  if (configured) return { name: configured.name || name, address: configured.address };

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

export async function accountMailServer(
  ctx: Ctx,
  account: RegisteredApp & { address: string },
  getToken = (wasRefused: boolean) => accessTokenOf(ctx, account.address, wasRefused),
): Promise<MailServer> {
  return {
    connection: { ...providerOf(ctx, account).smtp, auth: tokenSignIn(account.address, getToken) },
    from: await mailSender(ctx, account.address),
  };
}

/**
 * The server that mail goes through, if there is one. The environment wins over Settings. This calls
 * nobody, so a transaction may ask it, but what it gives there cannot be used to send.
 */
export async function currentMailServer(ctx: Ctx): Promise<MailServer | null> {
  if (ctx.config.smtpUrl) {
    return { connection: { url: ctx.config.smtpUrl }, from: await mailSender(ctx) };
  }
  const account = await savedAccount(ctx);
  if (account) {
    const isReadable = decrypt(ctx.secret, account.encryptedRefreshToken) !== null;
    return isReadable ? accountMailServer(ctx, account) : null;
  }
  const saved = await savedMailServer(ctx);
  const lacksPassword = saved?.username && !saved.password;
  return saved && !lacksPassword ? toMailServer(ctx, saved) : null;
}
