import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { notifyAdmins } from "./notify.server";

const notice = (title) => ({ type: "other", title, message: "", link: "/admin/dashboard" });

test("the bell holds her latest 20, counts every unread one, and marks only hers as read", async () => {
  const agency = await createTestAgency();
  const maren = (await agency.addAdmin()).api.notifications;
  const ada = (await agency.addAdmin("Ada Park", "ada@example.com")).api.notifications;
  const va = (await agency.addVa()).api.notifications;
  for (let n = 1; n <= 22; n++) {
    agency.advance(1000);
    await notifyAdmins(agency.ctx, "office", notice(`Number ${n}`));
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
