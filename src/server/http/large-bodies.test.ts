import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { createORPCClient } from "@orpc/client";
import { RPCLink } from "@orpc/client/fetch";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTestAgency, TEST_PASSWORD } from "~/testing/agency";
import type { Api } from "../router.server";
import { createApp } from "./app.server";
import { listenerFor } from "./listener.server";

const MEGABYTE = 1024 * 1024;
const fileOf = (megabytes: number) => new File([Buffer.alloc(megabytes * MEGABYTE)], "large.csv");

async function listeningAgency() {
  const agency = await createTestAgency();
  const answer = listenerFor(createApp({ ...agency, closing: new AbortController().signal }));
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;
  const apiWith = (cookie: string): Api =>
    createORPCClient(new RPCLink({ url: `${url}/rpc`, headers: { cookie } }));
  return { ...agency, port, url, apiWith };
}

function openSocket(port: number) {
  const socket: Socket = connect(port, "127.0.0.1");
  let heard = "";
  socket.on("data", (bytes) => (heard += String(bytes)));
  return {
    socket,
    send: (text: string) =>
      new Promise<void>((resolve, reject) => {
        socket.write(text, (error) => (error ? reject(error) : resolve()));
      }),
    hear: (text: string) => vi.waitFor(() => expect(heard).toContain(text), 10_000),
  };
}

const post = (...headers: string[]) =>
  ["POST /api/v1/bookings HTTP/1.1", "Host: localhost", ...headers, "", ""].join("\r\n");
const upload = (...headers: string[]) =>
  post("Content-Type: multipart/form-data; boundary=edge", ...headers).replace(
    "/api/v1/bookings",
    "/rpc/assistants/applications/submit",
  );
const chunkOf = (text: string) => `${text.length.toString(16)}\r\n${text}\r\n`;
const filePart = chunkOf(
  '--edge\r\ncontent-disposition: form-data; name="0"; filename="cv"\r\n\r\n',
);
const half = "x".repeat(8 * MEGABYTE);
const chunk = chunkOf(half);
const declared = `Content-Length: ${2 * half.length}`;

test.each([
  ["a declared length", post(declared) + half, half, "over the limit of 1 MB"],
  ["chunks", post("Transfer-Encoding: chunked") + chunk, `${chunk}0\r\n\r\n`, "over the limit"],
  [
    "an upload in chunks",
    upload("Transfer-Encoding: chunked") + filePart + chunk + chunk,
    `${chunk}0\r\n\r\n`,
    "over the limit of 10 MB",
  ],
  ["another site", post(declared, "Origin: https://example.com") + half, half, "its own address"],
])("a refusal (%s) comes at once, and the socket takes another request", async (_, ...parts) => {
  const [start, rest, refusal] = parts;
  const { send, hear } = openSocket((await listeningAgency()).port);

  await send(start);
  await hear(refusal);
  await hear("Connection: keep-alive");
  await send(`${rest}GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n`);

  await hear('{"status":"ok"');
});

test("a caller who asks to close can send everything before reading the refusal", async () => {
  const { socket, send, hear } = openSocket((await listeningAgency()).port);
  const closed = once(socket, "close");

  socket.pause();
  await send(post(declared, "Connection: close") + half + half);
  socket.resume();

  await hear("This is over the limit of 1 MB.");
  expect(await closed).toEqual([false]);
});

test("each kind of upload is refused with its own limit, in words that the portal shows", async () => {
  const { addAdmin, url, apiWith } = await listeningAgency();
  const signedIn = await fetch(`${url}/api/auth/sign-in/email`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email: (await addAdmin()).email, password: TEST_PASSWORD }),
  });
  const api = apiWith(signedIn.headers.getSetCookie().join("; "));

  for (const [upload, limit] of [
    [api.imports.previewClients, 50],
    [api.assistants.applications.submit, 10],
    [api.assistants.setPhoto, 10],
    [api.site.uploadImage, 15],
    [api.training.lessons.attach, 10],
  ] as const) {
    await expect(upload({ file: fileOf(limit + 20) } as never)).rejects.toMatchObject({
      code: "PAYLOAD_TOO_LARGE",
      message: `This is over the limit of ${limit} MB.`,
    });
    expect((await api.accounts.me()).name).toBe("Maren Holt");
  }
  await expect(apiWith("").imports.previewClients({ file: fileOf(3) })).rejects.toMatchObject({
    code: "UNAUTHORIZED",
    message: "Please sign in.",
  });
});

test("a client's sign-in link takes no larger a body than any other address", async () => {
  const visitor = (await createTestAgency()).visitor();
  const post = (bytes: number) =>
    visitor.fetch("/my/link/unknown", { method: "POST", body: "x".repeat(bytes) });

  expect((await post(10)).status).toBe(303);
  expect((await post(MEGABYTE + 1)).status).toBe(413);
});
