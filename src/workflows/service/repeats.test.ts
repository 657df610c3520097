import { expect, test } from "vitest";
import { createAgencyWithHana } from "~/testing/agreements";

test("six calls to end an agreement mail the client once, and so does a new last day but not a new reason", async () => {
  const { owner, clientId, start, mailToHana } = await createAgencyWithHana();
  await start();
  const end = (lastDay, reason) => owner.service.end({ clientId, lastDay, reason });
  const confirmations = async () =>
    (await mailToHana()).filter(({ subject }) => subject.includes("last day")).length;

  for (let call = 0; call < 6; call++) await end("2027-04-30");
  await end("2027-04-30", "Sold the business");
  expect(await confirmations()).toBe(1);
  expect((await owner.agreements.ofClient({ clientId })).agreement.endReason).toBe(
    "Sold the business",
  );

  await end("2027-05-31");
  expect(await confirmations()).toBe(2);
});

test("an identical offer stays open as it is, and one that differs in anything replaces it", async () => {
  const { owner, clientId } = await createAgencyWithHana();
  let offer = {
    ...{ clientId, planName: "Custom", startsOn: "2027-03-15", termMonths: 6 },
    ...{ hoursPerMonth: 60, price: "2000", rolloverCapHours: 10, overageRate: "45" },
  };
  const ids = new Set();
  const changes = [
    {},
    { price: "2100" },
    { termMonths: 12 },
    { startsOn: "2027-03-16" },
    { rolloverCapHours: 5 },
  ];
  for (const change of changes) {
    offer = { ...offer, ...change };
    const { id } = await owner.agreements.writeOffer(offer);
    expect(await owner.agreements.writeOffer(offer)).toEqual({ id });
    ids.add(id);
  }
  expect(ids.size).toBe(changes.length);
});
