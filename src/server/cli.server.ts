import { readFileSync } from "node:fs";
import { Command } from "commander";
import { packagePath } from "~/platform/package-root.server";
import type { ImportOptions } from "./commands/import.server";

const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as {
  version: string;
};

// Each command is loaded when it runs, which keeps --help quick.
const program = new Command("alongside")
  .description("The site and staff portal of a remote-assistant agency")
  .version(version);

program
  .command("start")
  .description("serve the site and the portal, and run jobs")
  .option("--no-jobs", "leave jobs to `alongside worker`")
  .action(async (options: { jobs: boolean }) =>
    (await import("./commands/start.server")).start(options),
  );

program
  .command("worker")
  .description("run jobs only, beside servers that share DATABASE_URL")
  .action(async () => (await import("./commands/start.server")).worker());

program
  .command("demo")
  .description("serve a sample agency on loopback, made anew in ./data-demo")
  .action(async () => (await import("./commands/demo.server")).demo());

program
  .command("create-admin")
  .description("create an admin, or make an existing account one with a new password")
  .requiredOption("--email <address>", "the address that she signs in with")
  .requiredOption("--name <name>", "her full name")
  .requiredOption("--password-stdin", "read her password from standard input")
  .action(async (options: { email: string; name: string }) =>
    (await import("./commands/create-admin.server")).createAdminCommand(options),
  );

program
  .command("reset-link")
  .description("print a link at which someone chooses a new password; it works once, for an hour")
  .requiredOption("--email <address>", "the address that she signs in with")
  .option("--reset-second-step", "also remove her authenticator app, phone and backup codes")
  .action(async (options: { email: string; resetSecondStep?: boolean }) =>
    (await import("./commands/reset-link.server")).resetLinkCommand(options),
  );

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

program
  .command("import")
  .description("import clients or other records from a CSV, TSV or xlsx file")
  .argument("<file>")
  .option("--kind <kind>", "clients (the default), assistants, agreements or time")
  .option("--dry-run", "say what would happen, and save nothing")
  .option("--json", "print every row and problem as JSON")
  .option("--column <number=field>", "say what a column holds, as in 3=email or 7=note", collect)
  .option("--answer <question=answer>", "settle what the file leaves open", collect)
  .action(async (file: string, options: ImportOptions) =>
    (await import("./commands/import.server")).importCommand(file, options),
  );

program
  .command("export")
  .description("write every client as CSV, to a file or to standard output")
  .argument("[file]")
  .action(async (file?: string) => (await import("./commands/export.server")).exportCommand(file));

program
  .command("seed")
  .description("fill a database that has no clients with sample ones")
  .requiredOption("--clients <number>", "how many, each with ten activities")
  .action(async (options: { clients: string }) =>
    (await import("./commands/seed.server")).seedCommand(options),
  );

program
  .command("backup")
  .description("save everything in one file, which restores into either kind of database")
  .argument("<file>")
  .action(async (file: string) => (await import("./commands/backup.server")).backupCommand(file));

program
  .command("restore")
  .description("fill an unused database from a backup; mail and billing then wait to be resumed")
  .argument("<file>")
  .option("--replace", "replace the agency that the database holds, after backing that up")
  .action(async (file: string, options: { replace?: boolean }) =>
    (await import("./commands/backup.server")).restoreCommand(file, options),
  );

program
  .command("doctor")
  .description("check the settings, database, mail and Stripe, and say what to fix")
  .action(async () => (await import("./commands/doctor.server")).doctor());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
