import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { accessLevels } from "~/features/accounts/access-levels";
import { packagePath } from "~/platform/package-root.server";
import type { RestoreOptions } from "./commands/backup.server";
import type { CreateAdminOptions } from "./commands/create-admin.server";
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
  .description("run background jobs only, alongside servers that share DATABASE_URL")
  .action(async () => (await import("./commands/start.server")).worker());

program
  .command("demo")
  .description("serve a sample agency on this machine only, recreated in ./data-demo each time")
  .action(async () => (await import("./commands/demo.server")).demo());

program
  .command("create-admin")
  .description("create an admin, or make an existing account an admin with a new password")
  .requiredOption("--email <address>", "the email address the admin signs in with")
  .requiredOption("--name <name>", "the admin’s full name")
  .requiredOption("--password-stdin", "read the password from standard input")
  .addOption(
    new Option("--access <level>", "what the admin may see and do")
      .choices(accessLevels)
      .default("full"),
  )
  .action(async (options: CreateAdminOptions) =>
    (await import("./commands/create-admin.server")).createAdminCommand(options),
  );

program
  .command("reset-link")
  .description("print a password reset link that works once and expires in an hour")
  .requiredOption("--email <address>", "the account’s email address")
  .option(
    "--reset-second-step",
    "also remove the account’s authenticator app, phone and backup codes",
  )
  .action(async (options: { email: string; resetSecondStep?: boolean }) =>
    (await import("./commands/reset-link.server")).resetLinkCommand(options),
  );

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

program
  .command("import")
  .description("import clients or other records from a CSV, TSV or xlsx file")
  .argument("<file>")
  .option("--kind <kind>", "clients (the default), assistants, agreements or time")
  .option("--dry-run", "show what would happen without saving anything")
  .option("--json", "print every row and problem as JSON")
  .option("--column <number=field>", "map a column to a field, as in 3=email or 7=note", collect)
  .option(
    "--answer <question=answer>",
    "answer a question about the file, as in dates-5=day-first",
    collect,
  )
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
  .requiredOption("--clients <number>", "how many clients to add, each with ten activities")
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
  .description(
    "restore a backup into an unused database; email and billing stay paused until resumed",
  )
  .argument("<file>")
  .option("--replace", "back up the agency already in the database, then replace it")
  .option("--key-file <file>", "read the recovery key of an encrypted backup from this file")
  .addOption(
    new Option("--key-stdin", "read the recovery key from standard input").conflicts("keyFile"),
  )
  .action(async (file: string, options: RestoreOptions) =>
    (await import("./commands/backup.server")).restoreCommand(file, options),
  );

program
  .command("doctor")
  .description("check the settings, database, email and Stripe, and list what to fix")
  .action(async () => (await import("./commands/doctor.server")).doctor());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
