import { createTransport } from "nodemailer";
import { SECOND_MS } from "../time/durations";
import type { Mailbox } from "./sender.server";

export type MailServer = {
  connection:
    | { url: string }
    | {
        host: string;
        port: number;
        secure: boolean;
        requireTLS: boolean;
        ignoreTLS: boolean;
        auth?: { user: string; pass: string };
      };
  from: Mailbox;
};

export function connectTo(server: Pick<MailServer, "connection">) {
  return createTransport({
    connectionTimeout: 10 * SECOND_MS,
    greetingTimeout: 10 * SECOND_MS,
    socketTimeout: 30 * SECOND_MS,
    // A mail's content is always ours to give, never a path or an address to fetch.
    disableFileAccess: true,
    disableUrlAccess: true,
    ...server.connection,
  });
}

type SmtpError = Error & { code?: string; responseCode?: number; response?: string };

/** Why sending failed, in words for the owner, and whether trying again could help. */
export function explainFailure(error: unknown): { reason: string; isPermanent: boolean } {
  const { code, responseCode = 0, response, message } = error as SmtpError;
  const detail = (response ?? message).replace(/\p{Cc}+/gu, " ").slice(0, 300);
  let cause = "The email server could not be reached";
  if (responseCode >= 400) cause = "The email server rejected the message";
  if (code === "EAUTH") cause = "The email server rejected the username or password";
  if (/\b(ssl|tls|starttls|certificate)\b/i.test(message) && code !== "EAUTH") {
    cause = "A secure connection could not be made; check the port and the security setting";
  }
  return { reason: `${cause} (${detail}).`, isPermanent: responseCode >= 500 };
}
