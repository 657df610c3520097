import { setMaxListeners } from "node:events";
import { setImmediate, setTimeout } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { PgTransaction } from "drizzle-orm/pg-core";
import PgBoss from "pg-boss";
import type { Logger } from "pino";
import type { Ctx, JobQueue } from "../context.server";
import type { Database, Db } from "../db/database.server";
import { isDatabaseOutage } from "../db/outage.server";
import { sendAhead } from "../db/transaction.server";
import { isStorageFull } from "../disk/full.server";

/**
 * A job finds its work by sweeping our own records; the queue only wakes it. So a job takes no
 * input, and running it twice is harmless.
 */
export type Job = {
  name: string;
  /** When it runs unprompted, as cron in UTC. */
  schedule: string;
  /** Work that can take minutes must end on `stopping`, or it keeps the process from exiting. */
  run(ctx: Ctx, stopping?: AbortSignal): Promise<void>;
};

// pg-boss writes numbered parameters, and a Drizzle transaction takes a template.
function through(db: Db): PgBoss.Db {
  return {
    executeSql(text, values: unknown[]) {
      const pieces = text
        .split(/\$(\d+)/)
        .map((piece, index) =>
          index % 2 === 0 ? sql.raw(piece) : sql.param(values[Number(piece) - 1] ?? null),
        );
      return db.execute(sql.join(pieces));
    },
  };
}

const WAKE_CHANNEL = "alongside_jobs";
/** Only a scheduled run waits this long. Polling thirty queues each second would never let it rest. */
const POLL_SECONDS = 15;
/** After a sweep. In a rush of bookings, the job would otherwise sweep without a break, while founders wait. */
const REST_MS = 1000;
const RETRY_MS = 2000;

/** pg-boss says it has stopped while a worker may still be fetching, so its queries are counted. */
function counted(database: Database) {
  const running = new Set<Promise<unknown>>();
  return {
    executeSql(text: string, values: unknown[]) {
      const query: ReturnType<Database["executeSql"]> = database
        .executeSql(text, values)
        .finally(() => running.delete(query));
      running.add(query);
      return query;
    },
    async settle() {
      do {
        await Promise.allSettled(running);
        await setImmediate();
      } while (running.size > 0);
    },
  };
}

type QueueOptions = { jobs: Job[]; runsJobs: boolean; log: Logger };

export async function openJobQueue(database: Database, { jobs, runsJobs, log }: QueueOptions) {
  const queries = counted(database);
  const woken = new WeakMap<object, Set<string>>();
  const stopping = new AbortController();
  // Every job that is resting listens to it.
  setMaxListeners(0, stopping.signal);
  const boss = new PgBoss({
    db: queries,
    supervise: runsJobs,
    schedule: runsJobs,
    archiveCompletedAfterSeconds: 3600,
    deleteAfterHours: 1,
  });
  boss.on("error", (err) => {
    // On a full disk every queue fails at every poll, and the log would take what room is left.
    if (!isStorageFull(err)) log.warn({ err }, "The job queue failed, and will try again");
  });
  await boss.start();
  for (const { name } of jobs) await boss.createQueue(name, { name, retryLimit: 0 });

  let starting: Promise<void> | undefined;

  /** The server already has visitors, so an outage must not end it. The remaining steps wait instead. */
  async function takeSteps(steps: (() => Promise<void>)[]): Promise<void> {
    for (const [index, step] of steps.entries()) {
      if (stopping.signal.aborted) return;
      try {
        await step();
      } catch (err) {
        if (!isDatabaseOutage(err) && !isStorageFull(err)) throw err;
        log.warn({ err }, "The jobs could not start, and will try again");
        starting = setTimeout(RETRY_MS, null, { signal: stopping.signal }).then(
          () => takeSteps(steps.slice(index)),
          () => undefined,
        );
        return;
      }
    }
  }

  return {
    async wake(db, name) {
      // Wake-ups arrive when their transaction commits, so a second in the same one adds nothing.
      if (woken.get(db)?.has(name)) return;
      const sending = boss.send(name, {}, { db: through(db) }).then((id) => {
        // For a queue that was never created, pg-boss returns null and says nothing.
        if (!id) throw new Error(`There is no job named ${name}.`);
      });
      await sendAhead({ db }, sending);
      await sendAhead({ db }, db.execute(sql`select pg_notify(${WAKE_CHANNEL}, ${name})`));
      const names = woken.get(db) ?? new Set<string>();
      if (db instanceof PgTransaction) woken.set(db, names.add(name));
    },
    async work(ctx) {
      const workers = new Map<string, string>();
      const prompt = (workerId?: string) => workerId && boss.notifyWorker(workerId);
      const listen = () =>
        database.listen(WAKE_CHANNEL, {
          onMessage: (name) => prompt(workers.get(name)),
          onReconnect: () => workers.forEach(prompt),
        });

      async function begin(job: Job) {
        await boss.schedule(job.name, job.schedule);
        // Catches up on whatever fell due while no process was running.
        await boss.send(job.name, {});
        // One sweep answers every wake-up that is waiting.
        const options = { batchSize: 500, pollingIntervalSeconds: POLL_SECONDS };
        const workerId = await boss.work(job.name, options, async () => {
          if (stopping.signal.aborted) return;
          await job
            .run(ctx, stopping.signal)
            .catch((err: unknown) => log.error({ err, job: job.name }, "A job failed"));
          await setTimeout(REST_MS, null, { signal: stopping.signal }).catch(() => undefined);
        });
        workers.set(job.name, workerId);
      }

      await (starting = takeSteps([listen, ...jobs.map((job) => () => begin(job))]));
    },
    async stop() {
      stopping.abort();
      await Promise.allSettled([starting]);
      await boss.stop({ timeout: 10_000 });
      await queries.settle();
    },
  } satisfies JobQueue;
}
