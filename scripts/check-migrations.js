// Fails when the tables in the source have moved on without a migration.
import { spawnSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";

const copy = ".cache/migrations";
rmSync(copy, { recursive: true, force: true });
cpSync("migrations", copy, { recursive: true });

const { stdout, stderr } = spawnSync("npx drizzle-kit generate", {
  shell: true,
  encoding: "utf8",
  env: { ...process.env, MIGRATIONS_DIR: copy },
});

// drizzle-kit exits with 0 even when it fails, so only its own word counts.
if (stdout.includes("No schema changes")) {
  console.log("The migrations match the schema.");
} else {
  console.error(stdout, stderr);
  console.error("The migrations do not match the schema: run `npm run db:generate`.");
  process.exitCode = 1;
}
