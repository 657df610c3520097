import { setImmediate as nextTurn } from "node:timers/promises";

const TURN_MS = 5;

/**
 * PGlite answers without ever waiting, so a loop of queries would keep the server from even
 * accepting a request until the loop ended. The returned function waits once a turn is used up.
 */
export function fairTurns(): () => Promise<void> {
  let turnBegan: number | undefined;
  return async function giveWay() {
    if (turnBegan !== undefined && performance.now() - turnBegan > TURN_MS) await nextTurn();
    if (turnBegan !== undefined) return;
    turnBegan = performance.now();
    setImmediate(() => (turnBegan = undefined));
  };
}
