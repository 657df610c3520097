import { randomUUID } from "node:crypto";
import type { Database } from "../db/database.server";
import { EVERYTHING } from "./model";
import { CHANNEL } from "./triggers.server";

/** How many events are remembered for a tab that was away. */
const REMEMBERED = 5000;

export type LiveEvent = {
  /** The table that changed. */
  topic: string;
  /** The clients, assistants and accounts that the changed rows name. Null could be anyone's. */
  about: string[] | null;
};

export type LiveUpdates = {
  subscribe(listener: (event: LiveEvent) => void): () => void;
  /** Marks this moment, for `since`. */
  position(): string;
  /** What has changed since then. It is everything if that is too long ago, or another process's mark. */
  since(position: string): LiveEvent[];
};

export async function listenForLiveUpdates(database: Database): Promise<LiveUpdates> {
  const everything = { topic: EVERYTHING, about: null };
  const process = randomUUID().slice(0, 8);
  const listeners = new Set<(event: LiveEvent) => void>();
  const recent: LiveEvent[] = [];
  let heard = 0;

  function broadcast(event: LiveEvent) {
    heard += 1;
    if (recent.push(event) > REMEMBERED) recent.shift();
    listeners.forEach((listener) => listener(event));
  }

  await database.listen(CHANNEL, {
    onMessage: (payload) => broadcast(JSON.parse(payload) as LiveEvent),
    onReconnect: () => broadcast(everything),
  });

  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    position: () => `${process}-${heard}`,
    since(position) {
      const [marker, count] = position.split("-");
      const missed = heard - Number(count);
      const isKnown = marker === process && missed >= 0 && missed <= recent.length;
      return isKnown ? recent.slice(recent.length - missed) : [everything];
    },
  };
}
