import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker, type WorkerOptions } from "node:worker_threads";
import { isBuilt, packagePath } from "../package-root.server";

/** `module` is the path of a `*.thread.server.ts` file under `src`, without that ending. */
export function startThread(module: string, options: WorkerOptions = {}): Worker {
  if (isBuilt) return new Worker(packagePath(`build/cli/threads/${basename(module)}.js`), options);

  // Tests and the development server run the source, which a thread needs its own compiler for.
  const source = pathToFileURL(packagePath(`src/${module}.thread.server.ts`)).href;
  const script = `import("tsx/esm/api").then(({ register }) => {
    register();
    return import(${JSON.stringify(source)});
  })`;
  return new Worker(script, { ...options, eval: true, execArgv: [] });
}
