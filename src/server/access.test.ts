import { traverseContractProcedures } from "@orpc/server";
import { expect, test } from "vitest";
import { accessTable } from "~/testing/access";
import { createTestAgency } from "~/testing/agency";
import { signedInClient } from "~/testing/my-page";
import { router } from "./router.server";

const procedures = [];
traverseContractProcedures({ router, path: [] }, ({ path, contract }) => {
  procedures.push({ name: path.join("."), route: contract["~orpc"].route });
});

const expected = {
  anyone: { visitor: "admitted", client: "admitted", va: "admitted", admin: "admitted" },
  staff: { visitor: 401, client: 401, va: "admitted", admin: "admitted" },
  va: { visitor: 401, client: 401, va: "admitted", admin: 403 },
  admin: { visitor: 401, client: 401, va: 403, admin: "admitted" },
  client: { visitor: 401, client: "admitted", va: 401, admin: 401 },
};

// The input is empty, so whoever gets past the role may well be refused for that instead.
const outcomeOf = ({ status }) =>
  [401, 403, 429].includes(status) || status >= 500 ? status : "admitted";

test("every procedure has a row in the access table, and every row a procedure", () => {
  expect(Object.keys(accessTable).sort()).toEqual(procedures.map(({ name }) => name).sort());
});

test("every procedure admits a visitor, a client, a VA and an admin exactly as its row says", async () => {
  const agency = await createTestAgency({ env: { PUBLIC_RATE_LIMIT: "1000" } });
  const admin = await agency.addAdmin();
  const client = await admin.api.clients.add({ firstName: "Hana", lastName: "Weiss" });
  const callers = {
    visitor: agency.visitor(),
    client: await signedInClient(agency, client.id),
    admin: await admin.signIn(),
    va: await (await agency.addVa()).signIn(),
  };

  for (const { name, route } of procedures) {
    const requests = [["POST", `/rpc/${name.replaceAll(".", "/")}`]];
    if (route.path) requests.push([route.method, `/api/v1${route.path.replace(/{\w+}/g, "x")}`]);

    for (const [method, path] of requests) {
      const outcomes = {};
      for (const [who, caller] of Object.entries(callers)) {
        outcomes[who] = outcomeOf(await caller.fetch(path, { method }));
      }
      expect.soft(outcomes, `${method} ${path}`).toEqual(expected[accessTable[name]]);
    }
  }
});

test("the published description marks each route that needs a session, and no other", async () => {
  const agency = await createTestAgency();
  const { body } = await agency.visitor().json("GET", "/api/v1/openapi.json");

  const published = procedures.filter(({ route }) => route.path);
  expect(Object.values(body.paths).flatMap(Object.values)).toHaveLength(published.length);
  for (const { name, route } of published) {
    const { security } = body.paths[route.path][route.method.toLowerCase()];
    expect(Boolean(security), name).toBe(accessTable[name] !== "anyone");
  }
});
