import { readFileSync } from "node:fs";
import { Command } from "commander";
import { packagePath } from "~/platform/package-root.server";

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

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
