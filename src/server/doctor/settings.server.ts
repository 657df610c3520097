import { accessSync, constants, statSync } from "node:fs";
import type { Config } from "~/platform/config.server";
import {
  AMPLE_ROOM_BYTES,
  formatSpace,
  freeBytes,
  nearestFolder,
  ROOM_FOR_UPLOADS_BYTES,
} from "~/platform/disk/space.server";
import { type Finding, findingsAbout } from "./finding";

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
    yield fix("Behind a proxy all visitors would share one rate limit. Remove TRUST_PROXY=0.");
  }
  if (config.databaseUrl && !config.appSecret) {
    yield note(
      "Before a second machine shares this database, set the same APP_SECRET on every machine.",
    );
  }
}

export function checkDataFolder({ dataDir }: Config): Finding {
  const { ok, note, fix } = findingsAbout("Folder");
  const folder = nearestFolder(dataDir);
  if (!statSync(folder).isDirectory()) return fix(`${folder} is a file. Set DATA_DIR to a folder.`);
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    return fix(`${folder} is not writable. Give this user write access, or set DATA_DIR.`);
  }
  const free = freeBytes(folder);
  const room = `${dataDir} has ${formatSpace(free)} free.`;
  if (free < ROOM_FOR_UPLOADS_BYTES) return fix(`${room} Free up some disk space.`);
  return free < AMPLE_ROOM_BYTES ? note(`${room} Free up some disk space soon.`) : ok(room);
}
