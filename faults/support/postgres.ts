import { execFile, execFileSync, spawnSync } from "node:child_process";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { selfSignedCertificate } from "~/testing/certificate";
import { atExit, scratchFolder } from "./clean-up";
import { freePort } from "./free-port";

const DEBIAN_FOLDER = "/usr/lib/postgresql";

/** Debian keeps the server's programs off the PATH. */
export function program(name: string) {
  const [version] = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort() : [];
  return version ? join(DEBIAN_FOLDER, version, "bin", name) : name;
}

/** Neither PostgreSQL nor PgBouncer will run as root. */
export function serverUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** A server of our own, since these trials stop it. Its databases' owner is no superuser. */
export async function startPostgres() {
  if (spawnSync(program("initdb"), ["--version"]).error) {
    throw new Error("These trials need PostgreSQL 15 or later: put initdb and pg_ctl on the PATH.");
  }
  const [folder, port, user] = [scratchFolder(), await freePort(), serverUser()];
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { cwd: folder, ...user };
  const run = (name: string, ...args: string[]) =>
    promisify(execFile)(program(name), ["-D", "data", ...args], options);
  const start = () =>
    run("pg_ctl", "-w", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ${folder}`, "start");

  async function asSuperuser(statement: string) {
    const client = new pg.Client(`postgres://postgres@127.0.0.1:${port}/postgres`);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  await run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  atExit(() => spawnSync(program("pg_ctl"), ["-D", "data", "-m", "immediate", "stop"], options));
  await start();
  await asSuperuser("create role agency login");

  let databases = 0;
  return {
    start,
    /** "immediate" is a crash: the next start has to recover from the log. */
    stop: (mode: "fast" | "immediate") => run("pg_ctl", "-w", "-m", mode, "stop"),
    /** From now on it also offers TLS, with a certificate for localhost. Gives that file's path. */
    async offerTls() {
      const { key, cert } = selfSignedCertificate();
      for (const [name, text] of Object.entries({ "server.key": key, "server.crt": cert })) {
        writeFileSync(join(folder, "data", name), text, { mode: 0o600 });
        if (user) chownSync(join(folder, "data", name), user.uid, user.gid);
      }
      await asSuperuser("alter system set ssl = on");
      await run("pg_ctl", "-w", "-l", "log", "restart");
      return join(folder, "data", "server.crt");
    },
    /** The address of a new database, empty or a copy of the one at `copyOf`. */
    async createDatabase(copyOf?: string) {
      const name = `agency_${++databases}`;
      const template = copyOf ? new URL(copyOf).pathname.slice(1) : "template0";
      await asSuperuser(`create database ${name} owner agency template ${template}`);
      return `postgres://agency@127.0.0.1:${port}/${name}`;
    },
  };
}
