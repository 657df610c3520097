// What has been written and not sent yet, in the browser's own database. Files are kept apart from
// their message, so that noting its progress does not write them again.
import type { Unsent } from "./unsent";

const STORES = ["unsent", "files"];

/** For a browser that blocks storage, or has no room. */
const inMemory = new Map<string, { item: Unsent; files: File[] }>();

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("alongside.send-queue", 1);
    request.onupgradeneeded = () => STORES.forEach((one) => request.result.createObjectStore(one));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error("The send queue did not open."));
  });
}

type Work = (unsent: IDBObjectStore, files: IDBObjectStore) => IDBRequest;

async function transact<Result>(mode: IDBTransactionMode, work: Work): Promise<Result> {
  // A phone closes the connections of a page that it has put to sleep, so none is kept open.
  const database = await open();
  return new Promise<Result>((resolve, reject) => {
    const transaction = database.transaction(STORES, mode);
    const request = work(transaction.objectStore("unsent"), transaction.objectStore("files"));
    transaction.oncomplete = () => resolve(request.result as Result);
    transaction.onabort = () => reject(new Error("The send queue was not read or written."));
  }).finally(() => database.close());
}

/** Oldest first. */
export async function listUnsent(personId: string): Promise<Unsent[]> {
  const stored = await transact<Unsent[]>("readonly", (unsent) => unsent.getAll()).catch(() => []);
  return [...stored, ...[...inMemory.values()].map(({ item }) => item)]
    .filter((item) => item.personId === personId)
    .sort((a, b) => a.position - b.position);
}

export async function keepUnsent(item: Unsent, files: File[]): Promise<void> {
  await transact("readwrite", (unsent, kept) => {
    kept.put(files, item.sendKey);
    return unsent.put(item, item.sendKey);
  }).catch(() => inMemory.set(item.sendKey, { item: { ...item, isInMemory: true }, files }));
}

export async function updateUnsent(item: Unsent): Promise<void> {
  const held = inMemory.get(item.sendKey);
  if (held) held.item = item;
  else await transact("readwrite", (unsent) => unsent.put(item, item.sendKey));
}

export async function filesOf({ sendKey }: Unsent): Promise<File[]> {
  return inMemory.get(sendKey)?.files ?? transact("readonly", (_, files) => files.get(sendKey));
}

export async function dropUnsent({ sendKey }: Unsent): Promise<void> {
  if (inMemory.delete(sendKey)) return;
  await transact("readwrite", (unsent, files) => {
    files.delete(sendKey);
    return unsent.delete(sendKey);
  });
}
