const MOST_KEPT = 5000;

/** For a pure function that is asked the same few things thousands of times. */
export function remember<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const kept = known.get(key);
    if (kept !== undefined) return kept;
    if (known.size >= MOST_KEPT) known.clear();
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}
