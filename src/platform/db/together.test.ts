import { EventEmitter, once } from "node:events";
import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { readOnce } from "../api/read-once.server";
import { outbox, rateLimits } from "../tables.server";
import { builtOnce } from "./built-once.server";
import { insertRow } from "./insert-row.server";
import { isDatabaseOutage } from "./outage.server";
import { takeTurn } from "./take-turn.server";
import { atOnce, together } from "./together.server";
import { inTransaction, rehearse, sendAhead } from "./transaction.server";

const spend = ({ db }, key) =>
  db.insert(rateLimits).values({ key, count: 1, resetsAt: new Date() });
const tenOver = async ({ db }, number) =>
  (await db.execute(sql`select 10 / ${number}::int as share`)).rows[0].share;

test("statements that travel together each get their own answer, and a failure is one's alone", async () => {
  const { ctx } = await createTestAgency();
  const ask = () => together(() => Promise.allSettled([1, 0, 5].map((one) => tenOver(ctx, one))));

  // This is more rounds than the pool has connections, so none may be kept.
  for (const answers of await Promise.all(Array.from({ length: 25 }, ask))) {
    expect(answers).toMatchObject([{ value: 10 }, { status: "rejected" }, { value: 2 }]);
  }
});

test("together, a transaction still rolls back whole and still refuses the outer handle", async () => {
  const { ctx } = await createTestAgency();
  const failing = async (ctx) => {
    await spend(ctx, "one");
    await atOnce([tenOver(ctx, 0), tenOver(ctx, 1)]);
  };

  await expect(together(() => inTransaction(ctx, failing))).rejects.toMatchObject({
    cause: { message: "division by zero" },
  });
  await expect(together(() => inTransaction(ctx, () => tenOver(ctx, 1)))).rejects.toMatchObject({
    cause: { message: "The outer database handle was used inside a transaction." },
  });
  expect(await ctx.db.$count(rateLimits)).toBe(0);
});

test("of steps that fail at once in a transaction, the one that caused it is reported", async () => {
  const { ctx } = await createTestAgency();
  const failing = (ctx) => atOnce([tenOver(ctx, 1).then(() => tenOver(ctx, 2)), tenOver(ctx, 0)]);

  await expect(together(() => inTransaction(ctx, failing))).rejects.toMatchObject({
    cause: { message: "division by zero" },
  });
});

test.runIf(process.env.TEST_DATABASE_URL)(
  "a statement or a lock that the server's limits cut short is an outage, and a refusal is not",
  async () => {
    const { ctx } = await createTestAgency();
    const failureUnder = (limit, work) =>
      inTransaction(ctx, async (ctx) => {
        await ctx.db.execute(sql`select set_config(${limit}, '200ms', true)`);
        await work(ctx);
      }).catch((error) => error);
    const lock = new EventEmitter();
    const holding = inTransaction(ctx, async (ctx) => {
      await takeTurn(ctx, "held");
      lock.emit("held");
      await once(lock, "over");
    });
    await once(lock, "held");

    const failures = [
      await failureUnder("statement_timeout", (ctx) => takeTurn(ctx, "held")),
      await failureUnder("lock_timeout", (ctx) => takeTurn(ctx, "held")),
      await failureUnder("lock_timeout", (ctx) => tenOver(ctx, 0)),
    ];
    lock.emit("over");
    await holding;

    expect(failures.map(isDatabaseOutage)).toEqual([true, true, false]);
  },
);

test("what is sent ahead happens in order, before what follows it", async () => {
  const { ctx } = await createTestAgency();
  const counts = await together(() =>
    inTransaction(ctx, async (ctx) => {
      await sendAhead(ctx, spend(ctx, "one"));
      await sendAhead(ctx, ctx.db.update(rateLimits).set({ count: 7 }));
      const seen = await ctx.db.select({ count: rateLimits.count }).from(rateLimits);
      await sendAhead(ctx, spend(ctx, "last"));
      return seen;
    }),
  );
  expect(counts).toEqual([{ count: 7 }]);
  expect(await ctx.db.$count(rateLimits)).toBe(2);
});

test.each([
  ["nothing", () => undefined],
  ["a read", (ctx) => tenOver(ctx, 1)],
  ["another write", (ctx) => sendAhead(ctx, spend(ctx, "other"))],
])("a write that is sent ahead fails its transaction, when %s follows", async (_, next) => {
  const { ctx } = await createTestAgency();
  const twice = async (ctx) => {
    await sendAhead(ctx, spend(ctx, "one"));
    await sendAhead(ctx, spend(ctx, "one"));
    await next(ctx);
  };
  await expect(together(() => inTransaction(ctx, twice))).rejects.toMatchObject({
    cause: { constraint: "rate_limits_pkey" },
  });
  expect(await ctx.db.$count(rateLimits)).toBe(0);
});

test("a lock that is sent ahead still makes the next read wait its turn", async () => {
  const { ctx } = await createTestAgency();
  await spend(ctx, "counter");
  const addOne = async (ctx) => {
    await takeTurn(ctx, "counter");
    const [{ count }] = await ctx.db.select().from(rateLimits);
    await sendAhead(ctx, ctx.db.update(rateLimits).set({ count: count + 1 }));
  };
  await Promise.all(Array.from({ length: 20 }, () => together(() => inTransaction(ctx, addOne))));
  expect(await ctx.db.select().from(rateLimits)).toMatchObject([{ count: 21 }]);
});

test("rows that share a built insert keep their own values, nulls and defaults", async () => {
  const { ctx } = await createTestAgency();
  const at = ctx.clock.now();
  const extras = [
    { headers: { "X-One": "1" }, answers: ["<a>", 'b,"c"'], sentAt: at, attempts: 3 },
    { headers: {}, answers: null, sentAt: null, attempts: undefined },
    { headers: { "X-Two": "2" }, answers: [], sentAt: new Date(0), attempts: 0 },
  ];
  for (const [place, extra] of extras.entries()) {
    await insertRow(ctx, outbox, {
      ...{ id: crypto.randomUUID(), messageId: `${place}`, toName: "", toAddress: "a@example.com" },
      ...{ subject: "", html: "", text: "", createdAt: at, nextAttemptAt: at, expiresAt: at },
      status: "waiting",
      ...extra,
    });
  }
  expect(await ctx.db.select().from(outbox).orderBy(outbox.position)).toMatchObject(
    extras.map((extra) => ({ ...extra, attempts: extra.attempts ?? 0 })),
  );
});

test("a query that is built once takes each call's values, and reads in the caller's transaction", async () => {
  const { ctx } = await createTestAgency();
  const find = builtOnce(({ db }, { key }) =>
    db.select({ key: rateLimits.key }).from(rateLimits).where(eq(rateLimits.key, key)),
  );
  await spend(ctx, "kept");

  expect(
    await together(() => atOnce([find(ctx, { key: "kept" }), find(ctx, { key: "tried" })])),
  ).toEqual([[{ key: "kept" }], []]);
  for (let round = 0; round < 2; round++) {
    const found = await rehearse(ctx, async (ctx) => {
      await spend(ctx, "tried");
      return find(ctx, { key: "tried" });
    });
    expect(found).toEqual([{ key: "tried" }]);
    expect(await find(ctx, { key: "tried" })).toEqual([]);
  }
});

test.runIf(process.env.TEST_DATABASE_URL)(
  "on a server they are prepared, and share a connection",
  async () => {
    const { ctx } = await createTestAgency();
    const question = sql`select pg_backend_pid() as pid,
      exists (select from pg_prepared_statements where statement = current_query()) as "isPrepared"`;

    const [one, other] = await together(() =>
      atOnce([ctx.db.execute(question), ctx.db.execute(question)]),
    );

    expect(one.rows[0].isPrepared).toBe(true);
    expect(other.rows).toEqual(one.rows);
  },
);

test("what is read once is read afresh by the next call, by a write and by a preview", async () => {
  const { ctx } = await createTestAgency();
  const countLimits = readOnce(async ({ db }) => db.$count(rateLimits));
  const call = { ...ctx, reading: {} };
  expect([await countLimits(call), await countLimits(ctx)]).toEqual([0, 0]);

  await spend(ctx, "one");

  expect(await countLimits(call)).toBe(0);
  expect(await countLimits({ ...ctx, reading: {} })).toBe(1);
  expect(await countLimits(ctx)).toBe(1);
  expect(await rehearse(call, (ctx) => spend(ctx, "two").then(() => countLimits(ctx)))).toBe(2);
});
