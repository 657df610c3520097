import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** What both drivers give back from `db.execute`. */
interface RowsResult extends PgQueryResultHKT {
  type: Record<"rows", this["row"][]>;
}

export type Db = PgDatabase<RowsResult>;

export type Listener = {
  onMessage(payload: string): void;
  /** Messages may have been missed while the connection was down. */
  onReconnect(): void;
};

/** One face for the embedded database and for a PostgreSQL server. */
export type Database = {
  db: Db;
  /** Raw SQL on the outer handle. Without values, it may hold several statements. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** Runs set-up work in one process at a time. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
  migrate(migrationsFolder: string): Promise<void>;
  listen(channel: string, listener: Listener): Promise<void>;
  close(): Promise<void>;
};
