import { traverseContractProcedures } from "@orpc/server";
import { expect, test } from "vitest";
import { colleagues } from "~/features/clients/my-page/tables.server";
import { accessTable } from "~/testing/access";
import { createTestAgency } from "~/testing/agency";
import { signedInClient, signedInColleague } from "~/testing/my-page";
import { router } from "./router.server";

const procedures = [];
traverseContractProcedures({ router, path: [] }, ({ path, contract }) => {
  procedures.push({ name: path.join("."), route: contract["~orpc"].route });
});

const admitted = {
  anyone: ["visitor", "client", "colleague", "va", "full", "operations", "bookkeeping"],
  client: ["client"],
  "client or colleague": ["client", "colleague"],
  staff: ["va", "full", "operations", "bookkeeping"],
  va: ["va"],
  "va or operations": ["va", "full", "operations"],
  admin: ["full", "operations", "bookkeeping"],
  operations: ["full", "operations"],
  bookkeeping: ["full", "bookkeeping"],
  full: ["full"],
};

function expectedFor(audience, who) {
  if (admitted[audience].includes(who)) return "admitted";
  if (audience === "client" && who === "colleague") return 403;
  return audience.startsWith("client") || ["visitor", "client", "colleague"].includes(who)
    ? 401
    : 403;
}

// The input is empty, so whoever gets past the role may well be refused for that instead.
const outcomeOf = ({ status }) =>
  [401, 403, 429].includes(status) || status >= 500 ? status : "admitted";

test("every procedure has a row in the access table, and every row a procedure", () => {
  expect(Object.keys(accessTable).sort()).toEqual(procedures.map(({ name }) => name).sort());
});

test("every procedure admits a visitor, a client, a colleague, a VA and each level of admin exactly as its row says", async () => {
  const agency = await createTestAgency({ env: { PUBLIC_RATE_LIMIT: "1000" } });
  const admin = await agency.addAdmin();
  const client = await admin.api.clients.add({ firstName: "Hana", lastName: "Weiss" });
  const noor = { name: "Noor", email: "noor@example.com", invitedAt: agency.ctx.clock.now() };
  const [colleague] = await agency.ctx.db
    .insert(colleagues)
    .values({ ...noor, clientId: client.id })
    .returning();
  const callers = {
    visitor: agency.visitor(),
    client: await signedInClient(agency, client.id),
    colleague: await signedInColleague(agency, colleague),
    full: await admin.signIn(),
    operations: await (await agency.addAdmin("Ada Park", "ada@example.com", "operations")).signIn(),
    bookkeeping: await (await agency.addAdmin("Bo Lund", "bo@example.com", "bookkeeping")).signIn(),
    va: await (await agency.addVa()).signIn(),
  };

  for (const { name, route } of procedures) {
    const requests = [["POST", `/rpc/${name.replaceAll(".", "/")}`]];
    if (route.path) requests.push([route.method, `/api/v1${route.path.replace(/{\w+}/g, "x")}`]);

    for (const [method, path] of requests) {
      for (const [who, caller] of Object.entries(callers)) {
        const outcome = outcomeOf(await caller.fetch(path, { method }));
        expect
          .soft(outcome, `${method} ${path} as ${who}`)
          .toBe(expectedFor(accessTable[name], who));
      }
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
