import { Argument, program } from "commander";
import { databaseRestart } from "./database-restart";
import { databaseTls } from "./database-tls";
import { fullDisk } from "./full-disk";
import { kill } from "./kill";
import { lostMachine } from "./lost-machine";
import { mailOutage } from "./mail-outage";
import { moving } from "./moving";
import { pooler } from "./pooler";
import { severalMachines } from "./several-machines";
import { sigterm } from "./sigterm";
import { agencyMaker } from "./support/agency";
import { startPostgres } from "./support/postgres";
import type { Trial } from "./trial";

const trials: Record<"embedded" | "PostgreSQL", Record<string, Trial>> = {
  embedded: { kill, sigterm, moving, "full-disk": fullDisk, "lost-machine": lostMachine },
  PostgreSQL: {
    kill,
    sigterm,
    "database-restart": databaseRestart,
    "mail-outage": mailOutage,
    "several-machines": severalMachines,
    pooler,
    "database-tls": databaseTls,
  },
};
const names = [...new Set(Object.values(trials).flatMap(Object.keys))];

program
  .name("npm run faults --")
  .description("Breaks the built app on databases of its own, and checks that nothing is lost.")
  .addArgument(new Argument("[names...]", "which to run; all by default").choices(names))
  .option("--short", "a round or two of each, as CI does")
  .parse();

const isShort = program.opts<{ short?: boolean }>().short ?? false;
const failures: string[] = [];

async function runOn(kind: keyof typeof trials) {
  // Each kind has its own server, since a trial of the other may be stopping that one.
  const postgres = await startPostgres().catch((error: unknown) => program.error(String(error)));
  const newAgency = agencyMaker(kind === "PostgreSQL" ? postgres : undefined);
  for (const [name, trial] of Object.entries(trials[kind])) {
    if (program.args.length > 0 && !program.args.includes(name)) continue;
    const [label, began] = [`${name}, ${kind}`, performance.now()];
    try {
      const counts = await trial({ newAgency, postgres, isShort });
      console.log(
        `held    ${label} (${Math.round((performance.now() - began) / 1000)} s): ${counts}`,
      );
    } catch (error) {
      failures.push(label);
      console.error(`FAILED  ${label}:`, error);
    }
  }
}

await Promise.all([runOn("embedded"), runOn("PostgreSQL")]);
// A trial that failed leaves its servers running, and exiting is what stops them.
process.exit(failures.length > 0 ? 1 : 0);
