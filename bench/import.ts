import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { query } from "../faults/support/agency";
import { succeeds } from "../faults/support/alongside";
import { scratchFolder } from "../faults/support/clean-up";
import { program } from "../faults/support/postgres";
import { type Benchmark, msOf } from "./support/figures";

const ROWS = 100_000;
const GOAL = { times: 4, megabytes: 600 };

// New people, with the names of the old.
const people = `
  select first_name, last_name, business_name, replace(phone, '55501', '55502') as phone,
    'new.' || address as email, replace(search_text, '55501', '55502') as search_text
  from clients join client_emails on client_id = id order by created_at limit ${ROWS}`;

const printPeakMemory = `process.on("exit", () => console.log("peak", process.resourceUsage().maxRSS))`;

/** It doubles the agency's clients, so it runs last. */
export const importBenchmark: Benchmark = async function* ({ agencies }) {
  if (agencies.isKept) {
    console.log("  (skipped: it would double the kept database)");
    return;
  }
  const env = await agencies.get("PostgreSQL");
  const psql = (statement: string, input = "") =>
    execFileSync(program("psql"), ["-Xq", "-c", statement, env.DATABASE_URL ?? ""], {
      input,
      encoding: "utf8",
      maxBuffer: Infinity,
    });
  const csvOf = (columns: string) =>
    psql(`copy (select ${columns} from (${people}) as people) to stdout csv header`);

  const file = join(scratchFolder(), "clients.csv");
  writeFileSync(file, csvOf("first_name, last_name, business_name, phone, email"));
  const columns = "first_name, last_name, business_name, phone, search_text";
  const rows = csvOf(`${columns}, 'import', now(), now()`);

  const copy = `copy clients (${columns}, source, created_at, updated_at) from stdin csv header`;
  const copyMs = await msOf(() => Promise.resolve(psql(`begin; ${copy}; rollback`, rows)));
  await query(env, "vacuum clients");

  let output = "";
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(printPeakMemory)}`;
  const ms = await msOf(async () => {
    output = await succeeds(["import", file], { ...env, NODE_OPTIONS });
  });
  assert.equal(
    (await query(env, "select from clients where source = 'import'")).length,
    ROWS,
    output,
  );

  const megabytes = Number(/peak (\d+)/.exec(output)?.[1]) / 1024;
  yield {
    what: "Import of 100,000 rows",
    measured: `${(ms / 1000).toFixed(1)} s, ${(ms / copyMs).toFixed(1)} × COPY`,
    goal: `${GOAL.times} × COPY`,
    reference: `COPY into the same table: ${(copyMs / 1000).toFixed(1)} s`,
    isMet: ms <= GOAL.times * copyMs,
  };
  yield {
    what: "Its peak memory",
    measured: `${megabytes.toFixed(0)} MB`,
    goal: `under ${GOAL.megabytes} MB`,
    isMet: megabytes < GOAL.megabytes,
  };
};
