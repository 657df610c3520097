import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const ACCOUNT = "AC00000000000000000000000000000000";
const TOKEN = "a-twilio-token-for-tests";
/** Twilio's own test number for one that cannot be texted. */
const UNREACHABLE = "+15005550009";

/** A stand-in for Twilio's Messages API, on loopback. */
export async function startTwilio() {
  const sent: Record<string, string>[] = [];

  function answer(path: string | undefined, authorization: string | undefined, form: string) {
    const message = Object.fromEntries(new URLSearchParams(form));
    if (authorization !== `Basic ${btoa(`${ACCOUNT}:${TOKEN}`)}`)
      return { status: 401, code: 20003 };
    if (path !== `/2010-04-01/Accounts/${ACCOUNT}/Messages.json`)
      return { status: 404, code: 20404 };
    if (message.To === UNREACHABLE) return { status: 400, code: 21614 };
    sent.push(message);
    return { status: 201 };
  }

  const server = createServer((request, response) => {
    void text(request).then((form) => {
      const reply = answer(request.url, request.headers.authorization, form);
      response.writeHead(reply.status, { connection: "close" }).end(JSON.stringify(reply));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    env: {
      TWILIO_ACCOUNT_SID: ACCOUNT,
      TWILIO_AUTH_TOKEN: TOKEN,
      TWILIO_FROM: "+12025550100",
      TWILIO_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    },
    sent,
    lastCode: () => sent.at(-1)?.Body?.slice(0, 6),
    close: () => void server.close(),
  };
}
