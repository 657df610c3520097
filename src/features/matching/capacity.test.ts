import fc from "fast-check";
import { expect, test } from "vitest";
import { timeOff } from "~/features/assistants/tables.server";
import { placements } from "~/features/placements/tables.server";
import { addDays } from "~/platform/time/dates";
import { createMatchingAgency, usualBrief } from "~/testing/matching";

const HOURS_PER_WEEK = 20;

const pick = fc.nat(1);
const request = fc.record({
  kind: fc.constantFrom(
    ...["shortlist", "shortlist", "choose", "choose", "accept", "assign", "assign"],
    ...["cover", "extend", "decline", "replace", "move", "endLater", "keep"],
  ),
  client: fc.nat(3),
  assistant: pick,
  hours: fc.integer({ min: 6, max: 14 }),
  days: fc.nat(9),
});
/** A round's requests are all sent at once, so that on a server they race. */
const round = fc.record({
  requests: fc.array(request, { minLength: 4, maxLength: 6 }),
  daysLater: fc.nat(3),
});

async function play(rounds, tally) {
  const agency = await createMatchingAgency();
  const { ctx, owner } = agency;
  const team = [await agency.addAssistant("Ana"), await agency.addAssistant("Bea")];
  const clientIds = [];
  for (const name of ["Hana", "Joy", "Noor", "Wren"]) {
    const clientId = await agency.addClient(name);
    await owner.matching.openSearch({ ...usualBrief, clientId });
    clientIds.push(clientId);
  }
  let today = "2027-03-01";

  function send({ kind, client, assistant, hours: hoursPerWeek, days }) {
    const [clientId, assistantId, date] = [
      clientIds[client],
      team[assistant],
      addDays(today, days),
    ];
    const my = agency.asClient(clientId).matching.my;
    const placing = { clientId, assistantId, hoursPerWeek, startsOn: date };
    return {
      shortlist: () =>
        agency.shortlist(clientId, days % 2 ? [assistantId] : [assistantId, team[1 - assistant]]),
      choose: () => my.choose({ assistantId }),
      decline: () => my.declineAll({}),
      replace: () => my.askForReplacement({}),
      extend: () => owner.matching.extendHolds({ clientId, holdsUntil: date }),
      move: () => owner.matching.moveStart({ clientId, startsOn: date }),
      assign: () => owner.placements.assign(placing),
      endLater: () => owner.service.end({ clientId, lastDay: date }),
      keep: () => owner.service.change({ clientId, kind: "take_back_end" }),
      async accept() {
        const offerId = await agency.offer(clientId, date, assistant ? "scale" : "starter");
        return my.acceptOffer({ offerId, name: "Signer Name" });
      },
      async cover() {
        const [covered] = await owner.placements.listOfClient({ clientId });
        if (!covered) return;
        const days = { startsOn: date, endsOn: addDays(date, 3), requestedAt: ctx.clock.now() };
        const [absence] = await ctx.db
          .insert(timeOff)
          .values({ ...days, assistantId: covered.assistantId, status: "approved" })
          .onConflictDoNothing()
          .returning();
        if (!absence) return;
        return owner.cover.giveStandIn({
          ...placing,
          timeOffId: absence.id,
          placementId: covered.id,
        });
      },
    }[kind]();
  }

  for (const { requests, daysLater } of rounds) {
    const results = await Promise.allSettled(requests.map(send));
    const refusals = results.flatMap(({ reason }) => reason ?? []);
    // A deadlock or a broken constraint is no refusal.
    expect(refusals.filter(({ status }) => !(status < 500))).toEqual([]);
    tally.overbookings += refusals.filter(({ message }) => message.includes("overbook")).length;

    const rows = await ctx.db.select().from(placements);
    for (const assistantId of team) {
      const ofAssistant = rows.filter(
        (row) => row.assistantId === assistantId && ["held", "active"].includes(row.status),
      );
      for (let day = today; day < addDays(today, 20); day = addDays(day, 1)) {
        const hours = ofAssistant
          .filter(({ startsOn, endsOn }) => startsOn <= day && day <= (endsOn ?? day))
          .reduce((sum, row) => sum + row.hoursPerWeek, 0);
        expect(hours).toBeLessThanOrEqual(HOURS_PER_WEEK);
      }
    }
    today = addDays(today, daysLater);
    await agency.goTo(today);
  }
}

test("holds and placements never exceed an assistant's hours on any day, whatever is asked at once", async () => {
  const tally = { overbookings: 0 };
  const rounds = fc.array(round, { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(rounds, (each) => play(each, tally)),
    { seed: 20270301, numRuns: 5, endOnFailure: true },
  );
  // The runs did press against the limit.
  expect(tally.overbookings).toBeGreaterThan(5);
}, 120_000);

test("of six shortlists sent at once for the same two people, the two that fit go out", async () => {
  const { owner, addAssistant, addClient, shortlist } = await createMatchingAgency();
  const team = [await addAssistant("Ana"), await addAssistant("Bea")];
  const clientIds = [];
  for (const name of ["Hana", "Joy", "Noor", "Wren", "Lucy", "Rosa"]) {
    clientIds.push(await addClient(name));
    await owner.matching.openSearch({ ...usualBrief, clientId: clientIds.at(-1) });
  }
  const results = await Promise.allSettled(
    clientIds.map((clientId, place) => shortlist(clientId, place % 2 ? team : team.toReversed())),
  );
  expect(results.map(({ reason }) => reason?.code ?? "sent").sort()).toEqual([
    ...Array(4).fill("CONFLICT"),
    "sent",
    "sent",
  ]);
  for (const id of team) expect((await owner.assistants.get({ id })).placedHours).toBe(18);
});
