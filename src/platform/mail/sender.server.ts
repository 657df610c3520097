import addressparser from "nodemailer/lib/addressparser";

export type Mailbox = { name: string; address: string };

/** Reads "hello@example.com" or "Name <hello@example.com>". */
export function parseSender(text: string): Mailbox | null {
  const [sender, ...others] = addressparser(text, { flatten: true });
  const isOneAddress = others.length === 0 && /^[^\s@]+@[^\s@]+$/.test(sender?.address ?? "");
  return isOneAddress && sender?.address ? { name: sender.name, address: sender.address } : null;
}
