import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { atExit, scratchFolder } from "./clean-up";
import { freePort } from "./free-port";
import { until } from "./until";

export type Environment = Record<string, string>;

// With no inherited settings, and from an empty folder, nothing can point a trial at real data.
const emptyFolder = scratchFolder();

/** The built command, in a process of its own. */
export function launch(args: string[], env: Environment, command = resolve("bin/alongside.js")) {
  const child = spawn(process.execPath, [command, ...args], {
    cwd: emptyFolder,
    env: { LOG_LEVEL: "warn", PUBLIC_RATE_LIMIT: "1000000", TMPDIR: tmpdir(), ...env },
  });
  atExit(() => child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk: Buffer) => (output.stdout += chunk.toString()));
  child.stderr.on("data", (chunk: Buffer) => (output.stderr += chunk.toString()));
  const closed = once(child, "close");
  child.on("close", (status) => {
    // Otherwise a trial would report only that its request went unanswered.
    const hasCrashed = status !== 0 && !child.killed && output.stdout.includes("is running");
    if (hasCrashed) console.error(`A server crashed:\n${output.stderr.slice(-3000)}`);
  });
  const isRunning = () => child.exitCode === null && child.signalCode === null;

  async function ended() {
    await until(`\`alongside ${args.join(" ")}\` ends`, () => !isRunning());
    await closed;
    return { status: child.exitCode, ...output };
  }
  return {
    child,
    isRunning,
    ended,
    ready: () =>
      until("it says that it is running", () => {
        assert(isRunning(), `It did not start: ${output.stderr}`);
        return output.stdout.includes("is running");
      }),
    stop: async () => {
      child.kill("SIGTERM");
      const { status, stderr } = await ended();
      assert.equal(status, 0, `It did not stop cleanly: ${stderr.slice(-2000)}`);
    },
    kill: async () => {
      child.kill("SIGKILL");
      await ended();
    },
  };
}

export async function startServer(env: Environment, command?: string) {
  const PORT = String(await freePort());
  const server = launch(["start"], { ...env, PORT }, command);
  await server.ready();
  return { ...server, url: `http://127.0.0.1:${PORT}` };
}

export async function succeeds(args: string[], env: Environment, input = ""): Promise<string> {
  const { child, ended } = launch(args, env);
  child.stdin.end(input);
  const { status, stdout, stderr } = await ended();
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/** The command fails, and all that it prints is one line that matches. */
export async function isRefused(args: string[], env: Environment, sentence: RegExp) {
  const { status, stdout, stderr } = await launch(args, env).ended();
  assert.match(stderr, sentence);
  assert.deepEqual([status, stdout, stderr.trim().split("\n").length], [1, "", 1]);
}
