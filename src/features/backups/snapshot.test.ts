import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { inTransaction } from "~/platform/db/transaction.server";
import { createTestAgency } from "~/testing/agency";
import { withSnapshot } from "./snapshot.server";

const some = fc.tuple(fc.integer({ min: 2, max: 9 }), fc.nat(1)).map(([m, r]) => `n % ${m} = ${r}`);
const change = fc.oneof(
  some.map((rows) => `update a_trial set words = words || ', "x"' where ${rows}`),
  some.map((rows) => `update a_trial set n = n + 1 where ${rows}`),
  some.map((rows) => `delete from a_trial where ${rows}`),
  some.map((rows) => `undo delete from a_trial where ${rows}`),
  some.map((rows) => `select from a_trial where ${rows} for update`),
  fc.constantFrom(
    "insert into a_trial select n, 'new' from generate_series(1, 300) n",
    "delete from a_trial",
    // On a server, freezing would wait for the page that the backup is reading.
    process.env.TEST_DATABASE_URL ? "vacuum (truncate false) a_trial" : "vacuum freeze a_trial",
  ),
);

test("each of two overlapping backups holds exactly the rows of its own moment", async () => {
  const { ctx } = await createTestAgency();
  const run = (text) =>
    text.startsWith("undo ")
      ? inTransaction(ctx, async ({ db }) => {
          await db.execute(text.slice(5));
          db.rollback();
        }).catch(() => undefined)
      : ctx.db.execute(text);
  const rowsNow = async () =>
    (await run("select row(n, words)::text from a_trial")).rows.map(({ row }) => row).sort();
  // Its name puts it first in a backup. With so few rows to a page, it takes over a hundred pages.
  await run(`create table a_trial (n int, words text, twice int generated always as (n * 2) stored)
    with (fillfactor = 10)`);
  onTestFinished(() => run("drop table a_trial"));

  async function backUp(changes, meanwhile) {
    const [expected, saved] = [await rowsNow(), []];
    let release;
    const finished = new Promise((resolve) => (release = resolve));
    let done;
    const batches = await new Promise((resolve) => {
      done = withSnapshot(ctx, (snapshot) => (resolve(snapshot.batches), finished));
    });
    try {
      for await (const { table, rows } of batches) {
        if (table !== "a_trial") break;
        saved.push(...rows);
        if (changes.length > 0) await run(changes.shift());
        if (changes.length === 2) await meanwhile?.();
      }
    } finally {
      release();
      await done;
    }
    expect(saved.sort()).toEqual(expected);
  }

  const changes = fc.array(change, { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(changes, changes, async (first, second) => {
      await run("truncate a_trial");
      await run("insert into a_trial select n, nullif(n % 7, 0) from generate_series(1, 3000) n");
      await backUp([...first], () => backUp([...second]));
    }),
    { seed: 18, numRuns: 6, endOnFailure: true },
  );
  expect((await run("select from pg_trigger where tgname = 'keep_former_row'")).rows).toEqual([]);
});
