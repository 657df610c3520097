import { setFlagsFromString } from "node:v8";
import { PGlite, type PGliteOptions, types } from "@electric-sql/pglite";
import { btree_gist } from "@electric-sql/pglite/contrib/btree_gist";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";

// PGlite's own conversions make a string for each byte, which takes a hundred times the file's size.
const serializers = {
  [types.BYTEA]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString("hex")}`,
};
const parsers = { [types.BYTEA]: (text: string) => Buffer.from(text.slice(2), "hex") };

export async function startPglite(options: PGliteOptions): Promise<PGlite> {
  // Compiling all of PostgreSQL at once, on several threads, takes 150 MB that are never given back.
  setFlagsFromString("--wasm-lazy-compilation");
  setFlagsFromString("--wasm-num-compilation-tasks=1");
  // By default V8 optimizes hundreds of functions that only a start uses, for a quarter of its time.
  setFlagsFromString("--wasm-tiering-budget=200000000");
  const extensions = { btree_gist, pg_trgm };
  const pglite = await PGlite.create({ ...options, extensions, serializers, parsers });
  await pglite.exec("set time zone 'UTC'");
  return pglite;
}
