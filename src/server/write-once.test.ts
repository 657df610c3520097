import { traverseContractProcedures } from "@orpc/server";
import { expect, test, vi } from "vitest";
import { requestKeys } from "~/platform/tables.server";
import { writesTable } from "~/testing/writes";
import { digestTables } from "~/testing/writes/tables";
import { router } from "./router.server";

const kinds = new Map();
traverseContractProcedures({ router, path: [] }, ({ path, contract }) => {
  kinds.set(path.join("."), contract["~orpc"].meta.kind);
});

test("every procedure that writes has one row in the table of writes, and every row a procedure", () => {
  const writing = [...kinds.keys()].filter((name) => kinds.get(name) !== "reads");
  expect(writesTable.map(([name]) => name).sort()).toEqual(writing.sort());
});

// A job mails each new invoice and credit note.
const TELLING = ["outbox", "notifications", "activities", "invoices"];

async function arranged(name, row) {
  const { agency, outside = () => [], call } = await row.arrange();
  const [caller, input] = call;
  const procedure = name.split(".").reduce((parent, part) => parent[part], caller);
  return {
    ctx: agency.ctx,
    send: (key) => procedure(input, { context: { key } }),
    look: async () => ({
      ...(await digestTables(agency.database)),
      outside: { count: outside().length, digest: outside().length },
    }),
  };
}

/** Each table that changed, with the number of rows that it gained. */
function effectOf(before, { request_keys, rate_limits, ...after }) {
  return Object.fromEntries(
    Object.entries(after)
      .filter(([table, { digest }]) => digest !== before[table].digest)
      .map(([table, { count }]) => [table, count - before[table].count]),
  );
}

test.for(writesTable)("%s happens once", async ([name, row]) => {
  const inTurn = await arranged(name, row);
  const before = await inTurn.look();
  const answer = await inTurn.send("first");
  const after = await inTurn.look();
  const effect = effectOf(before, after);
  expect(effect, "the effect of the first call").not.toEqual({});

  expect(await inTurn.send("first"), "the answer to a repeat").toEqual(answer);
  expect(await inTurn.look(), "the records after a repeat").toEqual(after);

  // Under a new key it is a new request, which may be refused now that its work is done.
  await inTurn.send("second").catch((error) => expect(error.status).toBeLessThan(500));
  const again = effectOf(after, await inTurn.look());
  const told = TELLING.filter((table) => again[table] > 0);
  if (row.tellsAgain) expect.soft(told, "who is told under a new key").not.toEqual([]);
  else expect.soft(told, "who is told under a new key").toEqual([]);

  const atOnce = await arranged(name, row);
  const start = await atOnce.look();
  const [one, other] = await Promise.all([atOnce.send("first"), atOnce.send("first")]);
  expect(other, "the answers to two calls at once").toEqual(one);
  expect(effectOf(start, await atOnce.look()), "the effect of two calls at once").toEqual(effect);
});

/** Sends a call whose process dies after its last transaction, before it can store its answer. */
async function sendAndDie({ ctx: { db }, send }) {
  const update = db.update.bind(db);
  const nothing = { set: () => ({ where: async () => undefined }) };
  const spy = vi
    .spyOn(db, "update")
    .mockImplementation((table) => (table === requestKeys ? nothing : update(table)));
  const answer = await send("first").finally(() => spy.mockRestore());
  await update(requestKeys).set({ heldUntil: new Date(0) });
  return answer;
}

// The steps of signing in and of changing a password do not yet end with `inLastStep`.
const inSteps = writesTable.filter(
  ([name]) => kinds.get(name) === "writesInSteps" && !name.startsWith("accounts."),
);

test.for(inSteps)("%s doubles nothing after its process has died", async ([name, row]) => {
  const call = await arranged(name, row);
  const answer = await sendAndDie(call);
  const after = await call.look();

  const again = await call.send("first");
  expect(again).toEqual(answer);
  const { outside, ...effect } = effectOf(after, await call.look());
  expect(Object.entries(effect).filter(([, gained]) => gained !== 0)).toEqual([]);
});
