import assert from "node:assert/strict";
import { once } from "node:events";
import { Worker } from "node:worker_threads";

// The visitor has a thread of its own, so that the benchmark's own work is not counted as a wait.
const visitor = `
  const { parentPort, workerData: url } = require("node:worker_threads");
  const visit = async () => {
    const began = performance.now();
    const response = await fetch(url);
    await response.text();
    return response.ok ? performance.now() - began : Infinity;
  };
  let isWanted = true;
  parentPort.once("message", () => (isWanted = false));
  (async () => {
    await visit();
    parentPort.postMessage("ready");
    let slowest = 0;
    while (isWanted) {
      slowest = Math.max(slowest, await visit());
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    parentPort.postMessage(slowest);
  })();`;

/** Asks for the home page again and again during the work, and gives its slowest answer in ms. */
export async function slowestHomePage(url: string, work: () => Promise<unknown>): Promise<number> {
  const thread = new Worker(visitor, { eval: true, workerData: url, execArgv: [] });
  await once(thread, "message");
  await work();
  thread.postMessage("enough");
  const [slowest] = (await once(thread, "message")) as [number];
  await thread.terminate();
  assert(Number.isFinite(slowest), "The home page failed.");
  return slowest;
}
