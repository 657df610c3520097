import { AsyncLocalStorage } from "node:async_hooks";
import { NodePgTransaction } from "drizzle-orm/node-postgres";
import { PgTransaction } from "drizzle-orm/pg-core";
import type { Db } from "./database.server";
import { followsEarlierFailure } from "./rows.server";
import { atOnce, isTogether } from "./together.server";

type Transaction = { isOpen: boolean; sentAhead: Promise<unknown>[] };

const currentTransaction = new AsyncLocalStorage<Transaction>();

/** Runs the work in a transaction, or as part of the one that `ctx` is already in. */
export function inTransaction<C extends { db: Db }, T>(
  ctx: C,
  work: (ctx: C) => Promise<T>,
): Promise<T> {
  if (ctx.db instanceof PgTransaction) return work(ctx);

  // eslint-disable-next-line no-restricted-syntax -- the one place that opens a transaction
  return ctx.db.transaction(async (db) => {
    const transaction: Transaction = { isOpen: true, sentAhead: [] };
    try {
      // A Drizzle query starts only when it is awaited, so that too must happen in here.
      const result = await currentTransaction.run(
        transaction,
        async () => await work({ ...ctx, db }),
      );
      await atOnce(transaction.sentAhead);
      return result;
    } catch (error) {
      if (followsEarlierFailure(error)) await atOnce(transaction.sentAhead);
      else await Promise.allSettled(transaction.sentAhead);
      throw error;
    } finally {
      transaction.isOpen = false;
    }
  });
}

/**
 * For a write or a lock whose answer the caller has no use for. In work that runs `together` on a
 * server, it travels with the transaction's next statement instead of being waited for. The server
 * keeps their order, and if it fails, the transaction fails with its error.
 */
export async function sendAhead(ctx: { db: Db }, statement: PromiseLike<unknown>): Promise<void> {
  const transaction = currentTransaction.getStore();
  if (!transaction || !(ctx.db instanceof NodePgTransaction) || !isTogether()) {
    await statement;
    return;
  }
  // Only calling `then` starts a Drizzle query at once, and so ahead of whatever comes next.
  const answer = new Promise((resolve, reject) => void statement.then(resolve, reject));
  answer.catch(() => undefined);
  transaction.sentAhead.push(answer);
}

class Rehearsed<T> extends Error {
  constructor(readonly result: T) {
    super("The rehearsal is over.");
  }
}

/** Runs the work in a transaction that is always rolled back, so a preview cannot differ from the real thing. */
export async function rehearse<C extends { db: Db }, T>(
  ctx: C,
  work: (ctx: C) => Promise<T>,
): Promise<T> {
  refuseInTransaction(ctx, "A rehearsal");
  try {
    return await inTransaction(ctx, async (ctx): Promise<never> => {
      throw new Rehearsed(await work(ctx));
    });
  } catch (error) {
    if (error instanceof Rehearsed) return error.result as T;
    throw error;
  }
}

/** For work that a rollback must not undo, or that the database must not wait for. */
export function refuseInTransaction(ctx: { db: Db }, what: string): void {
  if (ctx.db instanceof PgTransaction) {
    throw new Error(`${what} cannot be part of a transaction. Its procedure needs writesInSteps.`);
  }
}

/**
 * Makes the driver's methods throw when called from inside a transaction. On the embedded
 * database such a call waits for the transaction, which waits for it, for good; on a server it
 * would quietly escape the rollback.
 */
export function guardOuterHandle<Handle extends object>(handle: Handle): Handle {
  return new Proxy(handle, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== "function" || name === "constructor") return member;
      return (...args: unknown[]): unknown => {
        if (currentTransaction.getStore()?.isOpen) {
          throw new Error("The outer database handle was used inside a transaction.");
        }
        return Reflect.apply(member, target, args);
      };
    },
  });
}
