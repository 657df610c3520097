import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { apiKeys } from "../tables.server";

const hours = { timeZone: "UTC", weekly: [], noticeHours: 0, bufferMinutes: 0, horizonDays: 30 };

async function agencyWithKey(isReadOnly) {
  const agency = await createTestAgency();
  const admin = await agency.addAdmin();
  const { key } = await admin.api.accounts.apiKeys.create({ name: "Zapier", isReadOnly });
  async function call(method, path, body, caller = agency.visitor()) {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    return (await caller.fetch(path, { method, headers, body: JSON.stringify(body) })).status;
  }
  return { ...agency, admin, key, call };
}

test("a key opens the published routes as its admin, nothing else, and is stored hashed", async () => {
  const { admin, call, key, ctx } = await agencyWithKey(false);

  expect(await call("PUT", "/api/v1/availability", hours)).toBe(200);
  expect(await call("POST", "/rpc/accounts/apiKeys/list")).toBe(401);
  expect(await call("GET", "/api/auth/token")).toBe(401);

  expect((await admin.api.audit.list({})).items[0]).toMatchObject({
    description: "Availability updated",
    actorName: "Maren Holt",
    details: ["API key: Zapier"],
  });
  expect(await admin.api.accounts.apiKeys.list()).toMatchObject([
    { lastFour: key.slice(-4), lastUsedAt: new Date("2027-03-01T12:00:00Z") },
  ]);
  expect(JSON.stringify(await ctx.db.select().from(apiKeys))).not.toContain(key.slice(-12));
});

test("a read-only key cannot write and a revoked one cannot read, even beside the admin's cookie", async () => {
  const { admin, call } = await agencyWithKey(true);
  const caller = await admin.signIn();

  expect(await call("GET", "/api/v1/clients")).toBe(200);
  expect(await call("PUT", "/api/v1/availability", hours, caller)).toBe(403);

  await admin.api.accounts.apiKeys.revoke((await admin.api.accounts.apiKeys.list())[0]);
  expect(await call("GET", "/api/v1/clients", undefined, caller)).toBe(401);
});

test("an admin's keys stop permanently when the admin is deactivated", async () => {
  const { admin, addAdmin, call } = await agencyWithKey(false);
  const { team } = (await addAdmin("Ada Park", "ada@example.com")).api;

  await team.deactivate({ id: admin.userId });
  expect(await call("GET", "/api/v1/clients")).toBe(401);
  await team.changeRole({ id: admin.userId, role: "admin", accessLevel: "full" });
  expect(await call("GET", "/api/v1/clients")).toBe(401);
});

test("openapi.json describes the key", async () => {
  const { body } = await (await createTestAgency()).visitor().json("GET", "/api/v1/openapi.json");

  expect(body.components.securitySchemes.apiKey).toMatchObject({ type: "http", scheme: "bearer" });
  expect(body.paths["/clients"].get.security).toEqual([{ session: [] }, { apiKey: [] }]);
});
