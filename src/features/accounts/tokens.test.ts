import { createLocalJWKSet, jwtVerify } from "jose";
import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { issueToken } from "./tokens.server";

// Version 0.1.0 made these from the tests' APP_SECRET. Other services may have stored the key.
const releasedKeys = {
  keys: [
    {
      crv: "Ed25519",
      kty: "OKP",
      x: "HWj-trl9KSOBToVr7_FLVXHS78hHqpUppeF0V8L0VvA",
      kid: "3CE-xbwAGVMh4d3J6Jy0482XCurrEQz_GkZJOLVh9gI",
      alg: "EdDSA",
      use: "sig",
    },
  ],
};
const releasedToken =
  "eyJhbGciOiJFZERTQSIsInR5cCI6IkpXVCIsImtpZCI6IjNDRS14YndBR1ZNaDRkM0o2SnkwNDgyWEN1cnJFUXpfR2taSk9MVmg5Z0kifQ.eyJpc3MiOiJodHRwOi8vbG9jYWxob3N0OjMwMDAiLCJhdWQiOiJodHRwOi8vbG9jYWxob3N0OjMwMDAiLCJzdWIiOiI1YjBlN2MxYS0zZjUyLTRkOGUtOWE2MS0yYzdkNGU4ZjFiMDMiLCJyb2xlIjoidmEiLCJuYW1lIjoiSW7DqXMgTW9udG95YSIsImVtYWlsIjoiaW5lc0BleGFtcGxlLmNvbSIsImlhdCI6MTgwMzkwMjQwMCwiZXhwIjoxODAzOTAyNzAwfQ.Nqt5aXWcwvX6NxAorMz2Wbc3UfzDWrcnNj_DZgCIOTR-rtA_tBCg1-4usyTEWckbkC1ItEeVben2-mxzmWHGBw";

test("the published key and its id are those that version 0.1.0 published", async () => {
  const { visitor } = await createTestAgency();
  expect((await visitor().json("GET", "/.well-known/jwks.json")).body).toEqual(releasedKeys);
});

test("a token is the one that version 0.1.0 signed, and verifies against its key", async () => {
  const { ctx } = await createTestAgency({ now: "2027-03-01T12:00:00Z" });
  const actor = {
    userId: "5b0e7c1a-3f52-4d8e-9a61-2c7d4e8f1b03",
    role: "va",
    name: "Inés Montoya",
    email: "ines@example.com",
  };
  const { token } = await issueToken({ ...ctx, actor });

  expect(token).toBe(releasedToken);
  const { payload } = await jwtVerify(token, createLocalJWKSet(releasedKeys), {
    currentDate: ctx.clock.now(),
  });
  expect(payload).toMatchObject({ sub: actor.userId, role: "va" });
});
