import { type ChildProcess, fork, type ForkOptions } from "node:child_process";
import { basename } from "node:path";
import { isBuilt, packagePath } from "../package-root.server";

/** `module` is the path of a `*.process.server.ts` file under `src`, without that ending. */
export function startProcess(module: string, options: ForkOptions): ChildProcess {
  if (isBuilt) return fork(packagePath(`build/cli/threads/${basename(module)}.js`), options);

  // Tests and the development server run the source, which a process needs its own compiler for.
  return fork(packagePath(`src/${module}.process.server.ts`), {
    ...options,
    cwd: packagePath("."),
    execArgv: ["--import=tsx", ...(options.execArgv ?? [])],
  });
}
