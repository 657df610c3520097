import { expect, onTestFinished, test, vi } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { openJobQueue } from "./queue.server";

/** A queue of three jobs, whose database goes away as the second is being started. */
async function interruptedStart() {
  const { ctx, database } = await createTestAgency();
  const outage = { isOver: false };
  const ran = new Set<string>();
  let isStarting = false;
  const executeSql = (text: string, values?: unknown[]) =>
    isStarting && !outage.isOver && values?.includes("second")
      ? Promise.reject(Object.assign(new Error("shutting down"), { code: "57P03" }))
      : database.executeSql(text, values);
  const jobs = ["first", "second", "third"].map((name) => ({
    name,
    schedule: "0 0 1 1 *",
    run: async () => void ran.add(name),
  }));
  const queue = await openJobQueue(
    { ...database, executeSql },
    { jobs, runsJobs: true, log: ctx.log },
  );
  onTestFinished(() => queue.stop());
  isStarting = true;
  await queue.work(ctx);
  await vi.waitFor(() => expect([...ran]).toEqual(["first"]), 30_000);
  return { queue, outage, ran };
}

test("jobs that an outage kept from starting start once it is over", async () => {
  const { outage, ran } = await interruptedStart();

  outage.isOver = true;

  await vi.waitFor(() => expect([...ran].sort()).toEqual(["first", "second", "third"]), 30_000);
});

test("a server can stop while its jobs wait for the database", async () => {
  const { queue, ran } = await interruptedStart();

  await queue.stop();

  expect([...ran]).toEqual(["first"]);
});

test("wake-ups that come while a job is busy are all answered, by one more sweep", async () => {
  const { ctx, database } = await createTestAgency();
  let [sweeps, seen] = [0, 0];
  let asked = 0;
  let finishFirst;
  const first = new Promise((resolve) => (finishFirst = resolve));
  async function run() {
    [sweeps, seen] = [sweeps + 1, asked];
    await first;
  }
  const jobs = [{ name: "sweep", schedule: "0 0 1 1 *", run }];
  const queue = await openJobQueue(database, { jobs, runsJobs: true, log: ctx.log });
  onTestFinished(() => queue.stop());
  await queue.work(ctx);
  await vi.waitFor(() => expect(sweeps).toBe(1), 30_000);

  for (; asked < 5; asked++) await queue.wake(ctx.db, "sweep");
  finishFirst();

  await vi.waitFor(() => expect(seen).toBe(5), 30_000);
  expect(sweeps).toBe(2);
});
