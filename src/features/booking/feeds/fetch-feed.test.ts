import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { startFeedServer } from "~/testing/calendar";
import { isPublicAddress } from "~/platform/guarded-request.server";
import { toFeedUrl } from "./feed-url";
import { fetchFeed } from "./fetch-feed.server";

const anywhere = () => true;
const get = (address, mayConnect = anywhere, timeLimitMs) =>
  fetchFeed(toFeedUrl(address), mayConnect, timeLimitMs).then(String);

test("webcal means https, and no other kind of address is taken", () => {
  expect(toFeedUrl(" WEBCAL://example.com/a.ics ").href).toBe("https://example.com/a.ics");
  for (const address of ["file:///calendar.ics", "ftp://example.com/a", "data:,x", "my calendar"]) {
    expect(() => toFeedUrl(address)).toThrow("begins with https://");
  }
});

test("a loopback server is never contacted, however its address is written", async () => {
  const { port, paths } = await startFeedServer((_, response) => response.end("calendar"));
  for (const host of ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"]) {
    await expect(get(`http://${host}:${port}/`, isPublicAddress)).rejects.toThrow(
      "private network",
    );
  }
  expect(paths).toEqual([]);
});

test("each redirect is checked again, and a loop of them ends", async () => {
  const target = await startFeedServer((_, response) => response.end("calendar"));
  const targets = { "/on": target.url, "/loop": "/loop", "/file": "file:///calendar.ics" };
  const { url } = await startFeedServer((request, response) =>
    response.writeHead(302, { location: targets[request.url] }).end(),
  );
  let checks = 0;

  await expect(get(`${url}/on`, () => ++checks === 1)).rejects.toThrow("private network");
  expect(target.paths).toEqual([]);
  expect(await get(`${url}/on`)).toBe("calendar");
  await expect(get(`${url}/loop`)).rejects.toThrow("redirects too many times");
  await expect(get(`${url}/file`)).rejects.toThrow("not a web address");
});

test("20 MB is refused, whether it is announced, streamed or packed", async () => {
  const huge = Buffer.alloc(20 * 1024 * 1024, "A");
  const { url } = await startFeedServer(({ url }, response) => {
    if (url === "/announced") return response.end(huge);
    if (url === "/streamed") return response.write(huge);
    response.setHeader("content-encoding", "gzip");
    response.end(gzipSync(url === "/packed" ? huge : "calendar"));
  });
  for (const path of ["/announced", "/streamed", "/packed"]) {
    await expect(get(url + path)).rejects.toThrow("larger than the 10 MB limit");
  }
  expect(await get(`${url}/small`)).toBe("calendar");
});

test("a service that refuses, breaks off or never finishes is named as such", async () => {
  const { url } = await startFeedServer(({ url }, response) => {
    if (url === "/gone") return response.writeHead(404).end();
    response.write("BEGIN:VCALENDAR", () => url === "/broken" && response.destroy());
  });
  await expect(get(`${url}/gone`)).rejects.toThrow("It may have been reset");
  await expect(get(`${url}/broken`)).rejects.toThrow("couldn’t reach");
  await expect(get(`${url}/stuck`, anywhere, 100)).rejects.toThrow("took too long");
});
