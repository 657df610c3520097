import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { createLogger } from "~/platform/log.server";
import { createTestAgency, TEST_PASSWORD } from "~/testing/agency";
import { signedInClient } from "~/testing/my-page";

async function loggingAgency() {
  const lines = [];
  const log = createLogger(
    { logLevel: "debug" },
    { write: (line) => lines.push(JSON.parse(line)) },
  );
  return { ...(await createTestAgency({ log })), lines };
}

test("a request is logged under the id in its reply, without its token or its query", async () => {
  const { visitor, lines } = await loggingAgency();

  const link = await visitor().fetch("/my/link/a-private-token?to=billing", { method: "POST" });
  await visitor().fetch("/api/v1/clients/nora-quill?q=nora@example.com");

  expect(lines).toMatchObject([
    {
      requestId: link.headers.get("x-request-id"),
      method: "POST",
      path: "/my/link/*",
      status: 303,
    },
    { level: 30, path: "/api/v1/clients/*", status: 401 },
  ]);
  expect(lines[0].requestId).not.toBe(lines[1].requestId);
  expect(JSON.stringify(lines)).not.toMatch(/private|billing|nora/);
});

test("an error is logged without the values that it carries", async () => {
  const { ctx, lines } = await loggingAgency();

  await ctx.db
    .execute(sql`select ${"Nora Quill"}::uuid`)
    .catch((err) => ctx.log.error({ err }, "Failed"));
  const secrets =
    "nora@example.com, sk_test_123, smtp://me:pass@host and Zm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFy";
  ctx.log.error({ err: new Error(secrets) }, secrets);

  expect(lines[0].err).toMatchObject({
    code: "22P02",
    message: 'invalid input syntax for type uuid: "*"',
    query: "select $1::uuid",
  });
  expect([lines[1].msg, lines[1].err.message]).toEqual(Array(2).fill("*@* * smtp://* and *"));
  expect(lines[1].err.stack).toContain("safety.test.ts");
  expect(JSON.stringify(lines)).not.toMatch(/nora/i);
});

test("a query that fails inside Better Auth is logged by us, without its parameters", async () => {
  const { addAdmin, database, lines, visitor } = await loggingAgency();
  const { email, userId } = await addAdmin();
  await database.executeSql("alter table sessions add constraint refuse_all check (false)");
  onTestFinished(() => database.executeSql("alter table sessions drop constraint refuse_all"));

  const reply = await visitor().json("POST", "/api/auth/sign-in/email", {
    email,
    password: TEST_PASSWORD,
  });

  expect(reply).toMatchObject({ status: 500, body: { code: "INTERNAL_SERVER_ERROR" } });
  expect(lines[0]).toMatchObject({ requestId: expect.any(String), err: { code: "23514" } });
  expect(JSON.stringify(lines)).not.toContain(userId);
});

test("no cookie, of staff or of a client, writes from another site or by a GET", async () => {
  const agency = await createTestAgency();
  const admin = await agency.addAdmin();
  const { id } = await admin.api.clients.add({ firstName: "Hana", lastName: "Weiss" });
  const [staff, client] = [await admin.signIn(), await signedInClient(agency, id)];

  for (const [caller, path] of [
    [staff, "/rpc/notifications/markAllRead"],
    [staff, "/api/auth/link-social"],
    [staff, "/api/auth/sign-out"],
    [client, "/rpc/my/tasks/add"],
    [client, "/my/sign-out"],
  ]) {
    const foreign = await caller.fetch(path, {
      method: "POST",
      headers: { origin: "https://elsewhere.example.com" },
    });
    expect(foreign.status, path).toBe(403);
    expect([404, 405], path).toContain((await caller.fetch(path)).status);
  }
  for (const [caller, path] of [
    [staff, "/rpc/accounts/me"],
    [client, "/rpc/my/get"],
  ]) {
    const { status, headers } = await caller.fetch(path, { method: "POST" });
    expect([status, headers.get("cache-control")]).toEqual([200, "no-store"]);
  }
});

test.each([
  "update-user",
  "change-email",
  "list-sessions",
  "request-password-reset",
  "callback/other",
  "error",
])("Better Auth's %s cannot be reached", async (route) => {
  const { visitor } = await createTestAgency();
  for (const method of ["GET", "POST"]) {
    expect((await visitor().fetch(`/api/auth/${route}`, { method })).status).toBe(404);
  }
});
