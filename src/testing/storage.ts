// A stand-in for S3 that a test can make fail. The `lost-machine` fault trial uses a real server.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

const [BUCKET, ACCESS_KEY_ID] = ["agency-backups", "TESTACCESSKEY"];

type Answer = [status: number, body?: string];
type Interference = (request: string) => Answer | undefined | Promise<Answer | undefined>;

const refusal = (status: number, code: string): Answer => [
  status,
  `<Error><Code>${code}</Code></Error>`,
];

export async function startStorage() {
  const objects = new Map<string, Buffer>();
  const uploads = new Map<string, Buffer[]>();
  const requests: string[] = [];
  let interfere: Interference = () => undefined;

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { method, headers } = request;
    const { pathname, searchParams: query } = new URL(request.url ?? "", "http://localhost");
    const [, bucket, name = ""] = pathname.split("/");
    const [uploadId, part] = [query.get("uploadId"), query.get("partNumber")];
    const body = await buffer(request);
    const isOfUpload = uploadId !== null || query.has("uploads");
    const summary = `${String(method)} ${part ? `part ${part}` : isOfUpload ? "upload" : "object"}`;
    requests.push(summary);

    const other = await interfere(summary);
    if (other) return other;
    if (!headers.authorization?.includes(`=${ACCESS_KEY_ID}/`))
      return refusal(403, "InvalidAccessKeyId");
    if (bucket !== BUCKET) return refusal(404, "NoSuchBucket");
    const md5 = createHash("md5").update(body).digest("base64");
    if (method === "PUT" && headers["content-md5"] !== md5) return refusal(400, "BadDigest");

    if (query.has("uploads")) {
      const id = randomUUID();
      uploads.set(id, []);
      return [
        200,
        `<InitiateMultipartUploadResult><UploadId>${id}</UploadId></InitiateMultipartUploadResult>`,
      ];
    }
    if (uploadId === null) {
      if (method === "PUT") objects.set(name, body);
      else objects.delete(name);
      return [200];
    }
    const parts = uploads.get(uploadId);
    if (!parts) return refusal(404, "NoSuchUpload");
    if (part) parts[Number(part) - 1] = body;
    else uploads.delete(uploadId);
    if (method !== "POST") return [200];
    objects.set(name, Buffer.concat(parts));
    return [
      200,
      "<CompleteMultipartUploadResult><ETag>whole</ETag></CompleteMultipartUploadResult>",
    ];
  }

  const server = createServer((request, response) => {
    void answer(request).then(([status, body]) =>
      response.writeHead(status, { etag: '"a"' }).end(body),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    /** What an owner would type to connect it. */
    form: {
      endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      bucket: BUCKET,
      accessKeyId: ACCESS_KEY_ID,
      password: "a-secret-access-key",
    },
    objects,
    uploads,
    /** Such as "PUT object", "POST upload" or "PUT part 2". */
    requests,
    /** Lets the test hold up a request, or answer it differently. */
    interfere: (next: Interference) => void (interfere = next),
    close: () => server.close().closeAllConnections(),
  };
}
