import { expect, test } from "vitest";
import { inTransaction } from "~/platform/db/transaction.server";
import { createTestAgency } from "~/testing/agency";
import { notifyAdmins, notifyUser } from "./notify.server";

const notice = (title) => ({ type: "other", title, message: "", link: "/admin/dashboard" });

async function openStream(caller) {
  const response = await caller.fetch("/api/live");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const next = async () => (await reader.read()).value;
  expect(await next()).toContain("event: ready");
  return next;
}

test("the bell holds her latest 20, counts every unread one, and marks only hers as read", async () => {
  const agency = await createTestAgency();
  const maren = (await agency.addAdmin()).api.notifications;
  const ada = (await agency.addAdmin("Ada Park", "ada@example.com")).api.notifications;
  const va = (await agency.addVa()).api.notifications;
  for (let n = 1; n <= 22; n++) {
    agency.advance(1000);
    await notifyAdmins(agency.ctx, notice(`Number ${n}`));
  }

  const { items, unread } = await maren.list();
  expect([items.length, items[0].title, unread]).toEqual([20, "Number 22", 22]);

  await ada.markRead({ id: items[0].id });
  await maren.markRead({ id: items[1].id });
  expect((await maren.list()).unread).toBe(21);

  await maren.markAllRead();
  expect((await maren.list()).unread).toBe(0);
  expect((await ada.list()).unread).toBe(22);
  expect(await va.list()).toEqual({ items: [], unread: 0 });
});

test("a live event goes out only once its transaction commits", async () => {
  const { ctx, live, letEventsPass, addAdmin, addVa } = await createTestAgency();
  const [admin, va] = [await addAdmin(), await addVa()];
  await letEventsPass();
  const firstHeard = new Promise((resolve) => {
    const unsubscribe = live.subscribe((event) => (unsubscribe(), resolve(event)));
  });

  await inTransaction(ctx, async (ctx) => {
    await notifyUser(ctx, va.userId, notice("Rolled back"));
    throw new Error("Changed our minds");
  }).catch(() => null);
  await notifyUser(ctx, admin.userId, notice("Committed"));

  expect(await firstHeard).toEqual({ topic: "notifications", userId: admin.userId });
});

test("her stream names the topic and nothing else, and ends when her session has", async () => {
  const agency = await createTestAgency();
  const admin = await agency.addAdmin();
  const caller = await admin.signIn();
  await agency.letEventsPass();
  const next = await openStream(caller);

  await notifyAdmins(agency.ctx, notice("Private words"));
  expect(await next()).toBe("event: change\ndata: notifications\n\n");

  agency.advance(30 * 60_000);
  await notifyAdmins(agency.ctx, notice("Too late"));
  expect(await next()).toBeUndefined();
  expect((await agency.visitor().fetch("/api/live")).status).toBe(401);
});
