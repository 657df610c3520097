import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Config } from "~/platform/config.server";
import { type Finding, findingsAbout } from "./finding";

const LOW_DISK_BYTES = 500e6;
const loopbackNames = ["localhost", "127.0.0.1", "::1", "[::1]"];

export function* checkSettings(config: Config): Generator<Finding> {
  const { ok, note, fix } = findingsAbout("Settings");
  const { hostname, protocol } = new URL(config.publicUrl);
  yield ok(`The settings are valid. The site’s address is ${config.publicUrl}.`);

  if (loopbackNames.includes(hostname)) {
    yield note("Links in emails open only on this machine. Set PUBLIC_URL before going live.");
  } else if (protocol === "http:") {
    yield fix(
      "Passwords would be sent unencrypted. Add a proxy with TLS, and an https PUBLIC_URL.",
    );
  } else if (config.trustedProxies === 0) {
    yield fix("Behind a proxy all visitors would share one rate limit. Set TRUST_PROXY=1.");
  }
  if (config.databaseUrl && !config.appSecret) {
    yield note(
      "Before a second machine shares this database, set the same APP_SECRET on every machine.",
    );
  }
}

export function checkDataFolder({ dataDir }: Config): Finding {
  const { ok, fix } = findingsAbout("Folder");
  // It is made at the first start, inside whichever of its parents is there.
  let folder = dataDir;
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) return fix(`${folder} is a file. Set DATA_DIR to a folder.`);
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    return fix(`${folder} is not writable. Give this user write access, or set DATA_DIR.`);
  }
  const { bavail, bsize } = statfsSync(folder);
  const room = `${dataDir} has ${((bavail * bsize) / 1e9).toFixed(1)} GB free.`;
  return bavail * bsize < LOW_DISK_BYTES ? fix(`${room} Free up some disk space.`) : ok(room);
}
