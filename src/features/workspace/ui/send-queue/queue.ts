import { SECOND_MS } from "~/platform/time/durations";
import { type AddedTask, deliver, isSignedIn } from "./deliver";
import { leaveHint } from "./hint";
import { dropUnsent, filesOf, keepUnsent, listUnsent, updateUnsent } from "./store";
import { isDue, newSendKey, type Unsent, type Writer, type Written } from "./unsent";

const LONGEST_WAIT_MS = 20 * SECOND_MS;
const REFRESH_MS = 3 * SECOND_MS;

export type QueueState = {
  items: Unsent[];
  /** The last try got no reply. */
  isStalled: boolean;
  /** The tasks that have arrived while this page was open. */
  added: AddedTask[];
  /** The places on this page that show their own unsent items. */
  places: string[];
};

export const NOTHING_UNSENT: QueueState = { items: [], isStalled: false, added: [], places: [] };

/** One person's unsent messages and tasks. It sends them in order for as long as anything subscribes. */
export function createQueue(writer: Writer, refreshScreen: () => Promise<unknown>) {
  const { side, personId } = writer;
  const listeners = new Set<() => void>();
  let state = NOTHING_UNSENT;
  let running: { stop: AbortController; otherTabs: BroadcastChannel } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let draining = Promise.resolve();

  function set(change: Partial<QueueState>) {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  async function read(added: AddedTask | null = null) {
    const items = await listUnsent(personId);
    leaveHint(personId, items.length > 0);
    set({ items, added: added ? [...state.added, added] : state.added });
  }

  function changed(added: AddedTask | null = null) {
    running?.otherTabs.postMessage(added);
    return read(added);
  }

  /**
   * Tabs take turns at an item, and each finds it as the last one left it. Without HTTPS there are
   * no locks, and only the send key keeps it from arriving twice.
   */
  async function withItem<Result>({ sendKey }: Unsent, work: (item: Unsent) => Promise<Result>) {
    const run = async () => {
      const item = (await listUnsent(personId)).find((one) => one.sendKey === sendKey);
      return item && work(item);
    };
    return "locks" in navigator ? await navigator.locks.request(sendKey, run) : await run();
  }

  async function sendOne(item: Unsent) {
    if (!isDue(item)) return;
    if (!(await isSignedIn(writer))) throw new Error("Someone else is signed in.");
    set({ isStalled: false });
    const sent = await deliver(side, item);
    if (sent) {
      // It stays in view until the page shows the real one.
      await Promise.race([refreshScreen(), new Promise((go) => setTimeout(go, REFRESH_MS))]);
      const { missedMove } = sent;
      await (missedMove ? updateUnsent({ ...item, missedMove }) : dropUnsent(item));
    }
    await changed(sent?.added);
  }

  async function drain() {
    clearTimeout(timer);
    try {
      for (const item of (await listUnsent(personId)).filter(isDue)) {
        if (running) await withItem(item, sendOne);
      }
      failures = 0;
    } catch {
      if (running) timer = setTimeout(wake, Math.min(SECOND_MS * 2 ** failures, LONGEST_WAIT_MS));
      failures++;
    }
    await read();
    set({ isStalled: failures > 0 });
  }

  function wake() {
    draining = draining.then(drain);
  }

  function start() {
    const stop = new AbortController();
    const otherTabs = new BroadcastChannel(`alongside.send-queue.${personId}`);
    running = { stop, otherTabs };
    // The tab that it was written in may be closed before the connection is back.
    otherTabs.onmessage = ({ data }: MessageEvent<AddedTask | null>) => void read(data).then(wake);
    addEventListener("online", wake, stop);
    document.addEventListener("visibilitychange", wake, stop);
    const warn = (event: Event) =>
      state.items.some(({ isInMemory }) => isInMemory) && event.preventDefault();
    addEventListener("beforeunload", warn, stop);
    void read().then(wake);
  }

  return {
    getState: () => state,
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      if (!running) start();
      return () => {
        listeners.delete(listener);
        if (listeners.size > 0) return;
        running?.stop.abort();
        running?.otherTabs.close();
        running = undefined;
        clearTimeout(timer);
      };
    },
    showAt(place: string) {
      set({ places: [...state.places, place] });
      return () => set({ places: state.places.toSpliced(state.places.indexOf(place), 1) });
    },
    async add(written: Written, files: File[]) {
      const position = ((await listUnsent(personId)).at(-1)?.position ?? 0) + 1;
      const kept = { sendKey: newSendKey(), personId, position, fileIds: [] };
      await keepUnsent({ ...written, ...kept, fileNames: files.map(({ name }) => name) }, files);
      await changed();
      wake();
    },
    async retry(item: Unsent) {
      await withItem(item, (item) => updateUnsent({ ...item, refusal: undefined }));
      await changed();
      wake();
    },
    /** Takes it out of the queue and gives its files, unless it has gone out meanwhile. */
    async takeBack(item: Unsent) {
      const files = await withItem(item, async (item) => {
        if (item.mayHaveArrived && isDue(item)) return undefined;
        // A stored file may become unreadable once its record is gone.
        const copy = async (file: File) => new File([await file.arrayBuffer()], file.name, file);
        const files = await Promise.all((await filesOf(item)).map(copy));
        await dropUnsent(item);
        return files;
      });
      await changed();
      return files;
    },
  };
}

export type Queue = ReturnType<typeof createQueue>;
