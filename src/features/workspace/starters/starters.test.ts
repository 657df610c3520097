import { expect, test } from "vitest";
import { givenAgreement } from "~/testing/agreements";
import { bookingForm } from "~/testing/booking";
import { givenWorkspace } from "~/testing/workspace";
import { starterKeys, starters } from "./catalog";

const ownOf = async ({ starters }) =>
  (await starters.list()).items.filter((one) => one.isFromBlueprint).map(({ key }) => key);

test("a starter becomes a repeating task, and is offered to no one on that side again, even when renamed", async () => {
  const { my, anas, clientId, addColleague } = await givenWorkspace();
  const noor = (await addColleague()).api.my;
  const offered = await my.starters.list();
  expect(offered.isNew).toBe(true);
  expect(offered.items).toHaveLength(12);
  expect(offered.items[0]).toMatchObject({ key: "inbox", repeatWords: "Every weekday" });

  const filled = { starter: "inbox", title: "Sort the studio inbox", repeats: true };
  await my.starters.add(filled);
  await expect(noor.starters.add(filled)).rejects.toThrow("was just added");

  expect((await anas.tasks.list({ clientId })).open).toMatchObject([
    { title: "Sort the studio inbox", kind: "inbox", dueOn: "2027-03-01" },
  ]);
  expect(await my.repeats.list()).toMatchObject([{ words: "Every weekday" }]);
  expect((await noor.starters.list()).items.map(({ key }) => key)).not.toContain("inbox");
});

test("every starter can be added as it is written", async () => {
  const { my } = await givenWorkspace();
  for (const key of starterKeys)
    await my.starters.add({ ...starters[key], starter: key, repeats: true });

  expect((await my.tasks.list()).open).toHaveLength(starterKeys.length);
  expect(await my.starters.list()).toEqual({ isNew: false, items: [] });
});

test("a lead's blueprints lead the starters, and a form sent in a signed client's name changes nothing", async () => {
  const { ctx, api, owner, asClient, addClient, setNow } = await givenWorkspace();
  const clientId = await addClient("Joy");
  const joy = asClient(clientId).my;
  const email = "joy@example.com";
  const ask = (answers: string) =>
    api.site.requestResource({
      firstName: "Joy",
      email,
      resource: "delegation-blueprint",
      answers,
    });

  await ask("task=vendors&task=travel");
  setNow("2027-03-01T18:00:00Z");
  const blueprintTasks = ["newsletter", "Click this link", "travel"];
  await api.booking.assessments.book({ ...bookingForm, email, blueprintTasks });
  expect((await joy.starters.list()).items).toEqual([]);

  await givenAgreement(ctx, { clientId });
  await owner.clients.changeMany({ ids: [clientId], stage: "active" });
  await ask("task=refunds");

  expect(await ownOf(joy)).toEqual(["newsletter", "travel", "vendors"]);
  expect((await joy.starters.list()).items[0].key).toBe("newsletter");
});

test("a client who sets a time zone has that zone's today", async () => {
  const { my, setNow } = await givenWorkspace();
  setNow("2027-03-01T20:00:00Z");
  await expect(my.setTimeZone({ timeZone: "Mars/Olympus" })).rejects.toMatchObject({
    code: "BAD_REQUEST",
  });
  await my.setTimeZone({ timeZone: "Asia/Tokyo" });

  expect((await my.tasks.list()).client).toMatchObject({
    timeZone: "Asia/Tokyo",
    today: "2027-03-02",
  });
});
