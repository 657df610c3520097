// A write keeps its key until it has succeeded, through a reload too, so that pressing the button
// again after a lost reply is the same request.

const STORE = "alongside.request-keys";

type Waiting = Record<string, string>;

/** Reads, autosaves and counts go on while a form waits for its second press. */
const IN_PASSING = /^(get|list|find|check|preview|export|save|describe|recordActivity)/;

// A browser that blocks storage can still book a call, and then keeps the keys for this page only.
let kept: Waiting | undefined;

const underWay = new Set<string>();

function update(change: (waiting: Waiting) => Waiting): Waiting {
  try {
    kept ??= JSON.parse(sessionStorage.getItem(STORE) ?? "{}") as Waiting;
    kept = change(kept);
    sessionStorage.setItem(STORE, JSON.stringify(kept));
  } catch {
    kept = change(kept ?? {});
  }
  return kept;
}

/** Too short to give away a password in the input. The server compares the whole of it. */
function sketch(input: unknown): number {
  const text = JSON.stringify([input], (_, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
  let hash = 0;
  for (let place = 0; place < text.length; place++) hash = (hash * 31 + text.charCodeAt(place)) | 0;
  return hash;
}

/** Beside the keys, under this prefix, each draft names the write that it is waiting to repeat. */
const HELD = "held by ";
let lastFailed: string | undefined;

const without = (names: (string | undefined)[]) => (keys: Waiting) =>
  Object.fromEntries(Object.entries(keys).filter(([name]) => !names.includes(name)));

/**
 * For a form whose write has just failed. With a draft, the key then lasts as long as the draft does,
 * whatever else is written meanwhile. Gives the write's name.
 */
export function holdFailedKey(draft?: string): string | undefined {
  const name = lastFailed;
  if (draft && name) update((keys) => ({ ...keys, [HELD + draft]: name }));
  return name;
}

/** For a form that was saved or thrown away. The same input is a new request from then on. */
export function releaseKey(draft = "", name?: string): void {
  update((keys) => without([name, HELD + draft, keys[HELD + draft]])(keys));
}

export function keyFor(path: readonly string[], input: unknown) {
  const procedure = `${path.slice(0, -1).join(".")}/${path.at(-1)} `;
  const name = procedure + String(sketch(input));
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const waiting = update((keys) => ({ [name]: fresh, ...keys }));
  // Once another write of the same kind has succeeded, such as a resume after a pause, the same
  // input is a new request. Keys that were given out since this one stay.
  const kind = IN_PASSING.test(path.at(-1) ?? "") ? procedure : procedure.replace(/\/.*/, "/");
  const isOvertaken = ([other, key]: [string, string]) =>
    other.startsWith(kind) &&
    waiting[other] === key &&
    !underWay.has(key) &&
    (other === name || !Object.values(waiting).includes(other));
  const key = waiting[name] ?? fresh;
  underWay.add(key);
  return {
    key,
    settle(hasSucceeded: boolean) {
      underWay.delete(key);
      lastFailed = hasSucceeded ? undefined : name;
      if (!hasSucceeded) return;
      update((keys) => Object.fromEntries(Object.entries(keys).filter((one) => !isOvertaken(one))));
    },
  };
}
