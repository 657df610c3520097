import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { atExit, scratchFolder } from "./clean-up";
import { freePort } from "./free-port";
import { serverUser } from "./postgres";
import { until } from "./until";

/** Debian keeps it off an ordinary user's PATH. */
const DEBIAN_PROGRAM = "/usr/sbin/pgbouncer";

/** PgBouncer with its default settings, in front of that database. `url` leads through it. */
export async function startPgBouncer(databaseUrl: string, mode: "session" | "transaction") {
  const [folder, port, user] = [scratchFolder(), await freePort(), serverUser()];
  if (user) chownSync(folder, user.uid, user.gid);
  const url = new URL(databaseUrl);
  writeFileSync(join(folder, "users.txt"), `"${url.username}" ""\n`);
  const settings = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = trust",
    "auth_file = users.txt",
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(folder, "pgbouncer.ini"), `${settings.join("\n")}\n`);

  const program = existsSync(DEBIAN_PROGRAM) ? DEBIAN_PROGRAM : "pgbouncer";
  const child = spawn(program, ["pgbouncer.ini"], { cwd: folder, ...user });
  atExit(() => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (chunk: Buffer) => (log += chunk.toString()));
  await once(child, "spawn").catch((cause: unknown) => {
    throw new Error("This trial needs PgBouncer: put pgbouncer on the PATH.", { cause });
  });
  await until("PgBouncer is up", () => log.includes("process up"));

  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      child.kill("SIGKILL");
      await once(child, "close");
    },
  };
}
