import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The machine's own Chromium. Without one, Playwright uses the copy that it downloads.
 * @returns {string | undefined}
 */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path));
}
