import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { clients, enquiries } from "~/features/clients/tables.server";
import { outbox } from "~/platform/tables.server";
import { givenAgreement } from "~/testing/agreements";
import { createClientWithAna } from "~/testing/changeovers";
import { calls } from "../tables.server";

const timeZone = "Asia/Tokyo";
const at = (time: string, day = "03") => ({ start: `2027-03-${day}T${time}:00Z`, timeZone });
const tokenOf = (path: string) => path.split("/").at(-1);

test("a client books a check-in, is invited in the chosen zone, and stays in the same stage with no reply clock", async () => {
  const { ctx, hana, clientId, api } = await createClientWithAna();
  const stage = () => ctx.db.select({ stage: clients.stage }).from(clients);
  const before = await stage();

  const { id } = await hana.booking.my.book(at("15:00"));
  expect(await hana.booking.my.book(at("15:00"))).toEqual({ id });

  expect(await ctx.db.select().from(calls)).toMatchObject([{ clientId, kind: "check_in" }]);
  expect((await ctx.db.select().from(outbox)).map(({ subject }) => subject)).toContain(
    "Your check-in is booked for Mar 4, 2027 at 12:00 AM (Japan Standard Time)",
  );
  expect(await stage()).toEqual(before);
  expect(await ctx.db.$count(enquiries)).toBe(0);

  const [{ path }] = (await hana.booking.my.get()).upcoming;
  await api.booking.guestCall.move({ token: tokenOf(path), ...at("16:00") });
  expect((await hana.booking.my.get()).upcoming).toMatchObject([
    { startsAt: new Date("2027-03-03T16:00:00Z") },
  ]);
});

test("a client holds two check-ins at a time, and books five in a day", async () => {
  const { hana, api, goTo } = await createClientWithAna();
  async function cancelOne() {
    const [{ path }] = (await hana.booking.my.get()).upcoming;
    await api.booking.guestCall.cancel({ token: tokenOf(path) });
  }
  await hana.booking.my.book(at("15:00"));
  await hana.booking.my.book(at("16:00"));
  await expect(hana.booking.my.book(at("17:00"))).rejects.toThrow("2 check-ins booked at a time");

  for (const time of ["17:00", "18:00", "19:00"]) {
    await cancelOne();
    await hana.booking.my.book(at(time));
  }
  await cancelOne();
  await expect(hana.booking.my.book(at("15:00", "05"))).rejects.toThrow("5 check-ins in 24 hours");
  await goTo("2027-03-02");
  await hana.booking.my.book(at("15:00", "05"));
});

test("of two clients who take one time, one gets it, and a lead gets none", async () => {
  const { ctx, hana, addClient, asClient } = await createClientWithAna();
  const joyId = await addClient("Joy");
  const joy = asClient(joyId);
  expect(await joy.booking.my.get()).toEqual({ range: null, upcoming: [] });
  await expect(joy.booking.my.book(at("15:00"))).rejects.toMatchObject({ code: "CONFLICT" });

  await givenAgreement(ctx, { clientId: joyId });
  const tries = await Promise.allSettled(
    [hana, joy].map((one) => one.booking.my.book(at("15:00"))),
  );
  expect(tries.flatMap((one) => (one.status === "rejected" ? one.reason.code : []))).toEqual([
    "SLOT_TAKEN",
  ]);
  expect(await ctx.db.$count(calls)).toBe(1);
});

test("the call is with the responsible admin once that admin has hours, and until then with any host", async () => {
  const { ctx, hana, clientId, addAdmin } = await createClientWithAna();
  const ada = await addAdmin("Ada Park", "ada@example.com");
  await ctx.db
    .update(clients)
    .set({ responsibleId: ada.ctx.actor.userId })
    .where(eq(clients.id, clientId));
  const wednesday = { from: "2027-03-03T05:00:00Z", to: "2027-03-04T05:00:00Z" };
  expect((await hana.booking.my.listSlots(wednesday)).slots.length).toBeGreaterThan(0);

  const { availability } = ada.api.booking;
  const weekly = [{ day: 4, from: "09:00", to: "12:00" }];
  await availability.setMine({ ...(await availability.getMine()), weekly });
  expect((await hana.booking.my.get()).range?.hostName).toBe("Ada Park");
  expect((await hana.booking.my.listSlots(wednesday)).slots).toEqual([]);
  await expect(hana.booking.my.book(at("15:00"))).rejects.toMatchObject({ code: "SLOT_TAKEN" });
  await hana.booking.my.book(at("15:00", "04"));
});
