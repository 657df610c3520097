import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

type Received = ParsedMail & { recipients: string[]; raw: string; invitation: string | undefined };

/** A real SMTP server on loopback. With `login`, it takes mail only from that account. */
export async function startSmtpServer(login?: { user: string; pass: string }, wantedPort = 0) {
  const received: Received[] = [];
  let refusal: number | null = null;

  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    authOptional: !login,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      if (username === login?.user && password === login?.pass) done(null, { user: username });
      else done(new Error("Wrong user name or password"));
    },
    onRcptTo(_address, _session, done) {
      done(refusal ? Object.assign(new Error("Not accepted"), { responseCode: refusal }) : null);
    },
    onData(stream, session, done) {
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => chunks.push(chunk));
      stream.on("end", () => {
        const raw = Buffer.concat(chunks).toString();
        const recipients = session.envelope.rcptTo.map(({ address }) => address);
        void simpleParser(raw).then((mail) => {
          const calendar = mail.attachments.find((part) => part.contentType === "text/calendar");
          // Long lines are folded in the file; tests read them whole.
          const invitation = calendar?.content.toString().replace(/\r\n /g, "");
          received.push({ ...mail, recipients, raw, invitation });
          done();
        }, done);
      });
    },
  });
  await new Promise<void>((resolve) => server.listen(wantedPort, "127.0.0.1", resolve));
  const { port } = server.server.address() as AddressInfo;

  return {
    port,
    url: `smtp://127.0.0.1:${port}`,
    received,
    receivedBy: (address: string) => received.filter((mail) => mail.recipients.includes(address)),
    /** Answers every recipient with this SMTP code, until it is given null. */
    refuseWith: (code: number | null) => void (refusal = code),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
