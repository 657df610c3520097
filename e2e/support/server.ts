import { once } from "node:events";
import { createServer } from "node:net";

process.env.NODE_ENV = "production";
export const alongside = await import("../../build/cli/index.js");

// Vacuuming every table would cost each test a second, so only the templates are vacuumed.
export const [housekeeping] = alongside.jobs.splice(
  alongside.jobs.findIndex(({ name }) => name === "housekeeping"),
  1,
);

/** Tuesday 9 March 2027, 9:12 AM in New York. Server and browser both start their clocks here. */
export const START = new Date("2027-03-09T14:12:00Z");

export const PASSWORD = "a long test password";
export const ADMIN = "maren@example.com";
export const VA = "ines@example.com";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export function configFor(storage, env = {}) {
  return alongside.parseConfig({ ...storage.env, LOG_LEVEL: "error", ...env });
}
