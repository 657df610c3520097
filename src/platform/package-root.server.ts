import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path inside the package, the same from the source and from the build. */
export function packagePath(...steps: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return join(folder, ...steps);
}

/** Tests and the development server run the source instead. */
export const isBuilt = !import.meta.url.endsWith(".ts");
