import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

/** Loads the page anew. `press` sends a call, says whether its reply arrived, and gives its key. */
async function openPage(storage) {
  vi.stubGlobal("sessionStorage", storage);
  const { keyFor, ...forms } = await import(
    /* @vite-ignore */ `./request-keys.ts?${crypto.randomUUID()}`
  );
  const press = (name, input, hasSucceeded) => {
    const { key, settle } = keyFor(name.split("."), input);
    settle(hasSucceeded);
    return key;
  };
  return Object.assign(press, forms);
}

function tabStorage() {
  const items = new Map();
  return { getItem: (name) => items.get(name), setItem: (name, text) => items.set(name, text) };
}

const note = { description: "Called" };

test("a write keeps its key until it succeeds, through a reload too, and other input has another", async () => {
  const storage = tabStorage();
  const lost = (await openPage(storage))("clients.addNote", note, false);

  const press = await openPage(storage);
  expect(press("clients.addNote", { description: "Wrote" }, false)).not.toBe(lost);
  expect(press("clients.addNote", note, true)).toBe(lost);
  expect(press("clients.addNote", note, true)).not.toBe(lost);
});

test("what the page does by itself between two presses leaves the key alone", async () => {
  const press = await openPage(tabStorage());
  const presses = () => [
    press("accounts.apiKeys.create", { name: "Zapier" }, false),
    press("accounts.changePassword", { password: "old" }, false),
    press("clients.addNote", note, false),
  ];
  const lost = presses();
  press("accounts.recordActivity", undefined, true);
  press("clients.saveInternalNotes", { notes: "Typing" }, true);
  press("clients.get", { id: 1 }, true);
  expect(presses()).toEqual(lost);
});

test("once its opposite has succeeded, the same write is a new request", async () => {
  const press = await openPage(tabStorage());
  const start = press("hours.timer.start", { work: "a" }, false);
  press("hours.timer.stop", undefined, true);
  expect(press("hours.timer.start", { work: "a" }, false)).not.toBe(start);

  const days = press("billing.saveSettings", { daysToPay: 7 }, false);
  press("billing.saveSettings", { daysToPay: 14 }, true);
  expect(press("billing.saveSettings", { daysToPay: 7 }, false)).not.toBe(days);
});

test("a draft keeps its key through other writes and a reload, until it is thrown away", async () => {
  const storage = tabStorage();
  const credit = { amount: "300" };
  const before = await openPage(storage);
  const lost = before("billing.creditInvoice", credit, false);
  before.holdFailedKey("credit");

  const press = await openPage(storage);
  press("billing.resendInvoice", { id: 1 }, true);
  expect(press("billing.creditInvoice", credit, false)).toBe(lost);
  press.releaseKey("credit");
  expect(press("billing.creditInvoice", credit, false)).not.toBe(lost);
});

test("with storage that is blocked or full, a key lasts as long as the page", async () => {
  const full = { getItem: () => null, setItem: () => expect.unreachable() };
  for (const storage of [undefined, full]) {
    const press = await openPage(storage);
    expect(press("clients.addNote", note, false)).toBe(press("clients.addNote", note, false));
  }
});
