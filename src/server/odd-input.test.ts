import { traverseContractProcedures } from "@orpc/server";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { calls } from "~/features/booking/tables.server";
import { createTestAgency } from "~/testing/agency";
import { bookingForm, tokenOf } from "~/testing/booking";
import { startIdentityProvider } from "~/testing/identity-provider";
import { signedInClient } from "~/testing/my-page";
import { oddInputFor, oddText, oddValue } from "~/testing/odd-input";
import { router } from "./router.server";

const runs = { seed: 20270301, numRuns: Number(process.env.ODD_INPUT_RUNS ?? 12) };
const json = { "content-type": "application/json" };

/** Whatever a visitor or a client can call with an input. */
const procedures = [];
traverseContractProcedures({ router, path: [] }, ({ path, contract }) => {
  const { meta, inputSchema, route } = contract["~orpc"];
  const isOpen = !meta.needs || meta.needs === "client";
  if (isOpen && inputSchema) procedures.push({ path: path.join("/"), inputSchema, route });
});

const inAddress = (value) =>
  encodeURIComponent(
    (typeof value === "string" ? value : String(JSON.stringify(value))).toWellFormed(),
  );
const asQuery = (input) =>
  Object.entries(input ?? {})
    .map(([name, value]) => `${inAddress(name)}=${inAddress(value)}`)
    .join("&");

/** Goes on after a failure, so that one run names every route that fails. */
async function expectNoFault(name, arbitrary, send) {
  const property = fc.asyncProperty(arbitrary, async (input) => (await send(input)).status < 500);
  const { counterexample, errorInstance } = await fc.check(property, {
    ...runs,
    endOnFailure: true,
  });
  expect.soft(counterexample, `${name}: ${errorInstance}`).toBeNull();
}

test("no public procedure answers odd input with a 500", async () => {
  const agency = await createTestAgency({ env: { PUBLIC_RATE_LIMIT: "1000000" } });
  const admin = await agency.addAdmin();
  const receipt = await agency.api.booking.assessments.book(bookingForm);
  const [call] = await agency.ctx.db.select().from(calls);
  const caller = await signedInClient(agency, call.clientId);
  const known = {
    token: [call.token, tokenOf(receipt)],
    email: [bookingForm.email, admin.email, "new@example.com"],
    timeZone: ["America/Chicago"],
    phone: ["202 555 0143"],
    websiteUrl: ["example.com"],
  };

  expect(procedures.map(({ path }) => path)).toContain("booking/assessments/book");
  for (const { path, inputSchema, route } of procedures) {
    const inputs = oddInputFor(inputSchema, known);
    await expectNoFault(path, inputs, (input) =>
      caller.fetch(`/rpc/${path}`, {
        method: "POST",
        headers: json,
        body: JSON.stringify({ json: input }),
      }),
    );
    if (!route.path) continue;
    await expectNoFault(route.path, inputs, (input) => {
      const address = `/api/v1${route.path.replace(/{(\w+)}/g, (_, name) => inAddress(input?.[name]))}`;
      return route.method === "GET"
        ? caller.fetch(`${address}?${asQuery(input)}`)
        : caller.fetch(address, {
            method: route.method,
            headers: json,
            body: JSON.stringify(input),
          });
    });
  }
});

test("no sign-in route answers an odd body, address or header with a 500", async () => {
  const provider = await startIdentityProvider();
  onTestFinished(provider.close);
  provider.admit("http://localhost:3000");
  const agency = await createTestAgency({ env: { ...provider.env, LOG_LEVEL: "silent" } });
  const admin = await agency.addAdmin();
  const caller = await admin.signIn();

  const fields = z.object({ email: z.string(), password: z.string(), next: z.string() });
  const bodies = fc.oneof(
    {
      weight: 3,
      arbitrary: oddInputFor(fields, { email: [admin.email, "o'dd!@example.com"] }).map((input) =>
        JSON.stringify(input),
      ),
    },
    oddText,
  );
  for (const route of ["sign-in/email", "sign-in/social", "link-social", "sign-out"]) {
    await expectNoFault(route, bodies, (body) =>
      caller.fetch(`/api/auth/${route}`, { method: "POST", headers: json, body }),
    );
  }

  const returns = fc.record(
    { state: oddText, code: oddValue, error: oddValue, iss: oddText, user: oddValue },
    { requiredKeys: [] },
  );
  await expectNoFault("callback", returns, async (query) => {
    agency.advance(3_600_000);
    const { url } = (await caller.json("POST", "/api/auth/sign-in/social", {})).body;
    const state = new URL(url).searchParams.get("state");
    return caller.fetch(`/api/auth/callback/oidc?${asQuery({ state, ...query })}`);
  });

  const types = fc.constantFrom(
    "application/json",
    "multipart/form-data",
    "application/x-www-form-urlencoded",
    "text/event-stream",
    "x",
  );
  const envelopes = fc.oneof(
    oddText,
    fc
      .record({ json: oddValue, meta: oddValue, maps: oddValue })
      .map((body) => JSON.stringify(body)),
  );
  for (const path of ["/rpc/accounts/secondStep/pass", "/api/v1/bookings"]) {
    await expectNoFault(path, fc.tuple(types, envelopes), ([type, body]) =>
      caller.fetch(path, { method: "POST", headers: { "content-type": type }, body }),
    );
  }

  const parts = fc.oneof(oddText.map(inAddress), fc.constantFrom("%", "%zz", "%c0", "a.b"));
  for (const prefix of ["/api/auth/", "/api/v1/clients/", "/rpc/", "/rpc/accounts/", "/my/link/"]) {
    await expectNoFault(prefix, fc.tuple(parts, fc.constantFrom("GET", "POST")), ([part, method]) =>
      agency.visitor().fetch(prefix + part, { method }),
    );
  }
  for (const [name, start] of [
    ["cookie", "alongside.session_token="],
    ["cookie", "alongside.client="],
    ["authorization", "Bearer "],
  ]) {
    await expectNoFault(start, parts, (part) =>
      agency.visitor().fetch("/api/v1/clients", { headers: { [name]: start + part } }),
    );
  }
});
