// Installs the package as its users would, in empty folders, and books a call on each copy.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { program } from "commander";
import { startServer } from "./support/alongside";
import { bookingAt, send } from "./support/bookings";
import { atExit, scratchFolder } from "./support/clean-up";

program
  .name("npm run test:installs --")
  .option(
    "--locked",
    "take dependencies at the lock file's versions, which is quick and repeatable",
  )
  .parse();

// `npm run` describes this checkout in the environment, which a user's shell would not.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
  ),
);

async function run(cwd: string, command: string, ...args: string[]) {
  const running = promisify(execFile)(command, args, {
    cwd,
    // In the environment, these also reach the npm that npm runs in its clone of a repository.
    env: { ...env, npm_config_prefer_offline: "true", npm_config_audit: "false" },
    maxBuffer: 1e8,
  });
  atExit(() => running.child.kill());
  return (await running).stdout;
}

/** npm keeps the versions that it finds in a lock file, and drops whatever nothing depends on. */
function suggestVersions(folder: string) {
  const lock = JSON.parse(readFileSync("package-lock.json", "utf8")) as {
    packages: Record<string, { dev?: boolean }>;
  };
  const shipped = Object.entries(lock.packages).filter(([path, { dev }]) => path && !dev);
  const packages = { "": {}, ...Object.fromEntries(shipped) };
  writeFileSync(
    join(folder, "package-lock.json"),
    JSON.stringify({ lockfileVersion: 3, packages }),
  );
}

async function packedFile(): Promise<string> {
  const folder = scratchFolder();
  await run(".", "npm", "pack", "--pack-destination", folder);
  return join(folder, ...readdirSync(folder));
}

/** A repository of the working tree, so that what is tried is what is here, committed or not. */
async function gitAddress(): Promise<string> {
  const folder = scratchFolder();
  const listed = await run(
    ".",
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of listed.split("\0").filter(existsSync)) cpSync(file, join(folder, file));
  const git = (...args: string[]) =>
    run(folder, "git", "-c", "user.name=Trial", "-c", "user.email=trial@example.com", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--message", "Trial");
  return `git+${pathToFileURL(folder).href}`;
}

function checkContents(installed: string) {
  const files = readdirSync(installed, { recursive: true, encoding: "utf8" });
  const strays = /^(?!node_modules).*(\.test\.|testing|stand-in|\.env$)/;
  assert.deepEqual(
    files.filter((file) => strays.test(file)),
    [],
  );
  for (const folder of ["fonts", "migrations"]) {
    assert.deepEqual(readdirSync(join(installed, folder)), readdirSync(folder));
  }
}

async function checkServing(url: string) {
  async function get(path: string) {
    const response = await fetch(url + path);
    assert.equal(response.status, 200, path);
    return response.text();
  }
  // The home page names its styles, its fonts and a share image that is drawn on request.
  const named = (await get("/")).match(/\/(assets|share)\/[\w./-]+/g) ?? [];
  assert(
    named.some((path) => path.endsWith(".css")) && named.some((path) => path.endsWith(".jpg")),
  );
  for (const path of [...named, "/book-assessment", "/admin-auth"]) await get(path);

  const [from, to] = [0, 30].map((days) => new Date(Date.now() + days * 86_400_000).toISOString());
  const offered = await get(`/api/v1/slots?from=${String(from)}&to=${String(to)}`);
  const { slots } = JSON.parse(offered) as { slots: { start: string }[] };
  const { status, text } = await send(url, bookingAt(slots.at(-1)?.start));
  assert.equal(status, 201, text);
}

async function tryInstalling(how: string, source: Promise<string>) {
  const [folder, began] = [scratchFolder(), performance.now()];
  writeFileSync(join(folder, "package.json"), "{}");
  if (program.opts<{ locked?: boolean }>().locked) suggestVersions(folder);
  await run(folder, "npm", "install", await source);
  checkContents(join(folder, "node_modules/alongside"));

  const command = join(folder, "node_modules/.bin/alongside");
  const server = await startServer({ DATA_DIR: join(folder, "data") }, command);
  await checkServing(server.url);
  await server.stop();
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`Installed from ${how}, it serves the site and takes a booking (${seconds} s).`);
}

await Promise.all([
  tryInstalling("a packed file", packedFile()),
  tryInstalling("a git address", gitAddress()),
]);
