import { writeOffer } from "~/features/agreements/index.server";
import { addAssistant } from "~/features/assistants/roster/invite-assistant.server";
import { addClient } from "~/features/clients/record/add-client.server";
import { followJourneys } from "~/features/matching/start/follow-journeys.server";
import { settleTeams } from "~/features/placements/team/settle-team.server";
import { createTestAgency } from "./agency";
import { overwrite } from "./edits";

export const usualBrief = {
  skills: ["Operations" as const],
  hoursPerMonth: 40,
  overlapHours: 4,
  timeZone: "America/New_York",
};

/** An agency on 1 March 2027, with short ways to each step of a search. A 40-hour plan is 9 h a week. */
export async function createMatchingAgency() {
  const agency = await createTestAgency();
  const admin = await agency.addAdmin();
  const owner = admin.api;
  const addressOf = (name: string) => `${name.toLowerCase()}@example.com`;

  async function describe(id: string, name: string, hoursPerWeek: number) {
    await overwrite(
      owner.assistants.updateProfile,
      {
        ...{ name, hoursPerWeek, bio: `About ${name}`, skills: ["Operations"] },
        ...{ timeZone: "America/Chicago", region: "us" },
        workingHours: { days: [1, 2, 3, 4, 5], from: "09:00", to: "17:00" },
      },
      { id },
    );
    await owner.assistants.setStatus({ id, status: "available" });
    return id;
  }

  return {
    ...agency,
    owner,
    addClient: (firstName: string) =>
      addClient(admin.ctx, { firstName, lastName: "Weiss", email: addressOf(firstName) }),
    addAssistant: async (name: string, hoursPerWeek = 20) =>
      describe(
        (await addAssistant(admin.ctx, { name, email: addressOf(name) })).id,
        name,
        hoursPerWeek,
      ),
    /** One who can also call the API. */
    async addSignedInAssistant(name: string, hoursPerWeek = 20) {
      const { api } = await agency.addVa(name, addressOf(name));
      return { api, id: await describe((await api.assistants.mine.get()).id, name, hoursPerWeek) };
    },
    shortlist: (clientId: string, ids: string[], more = {}) =>
      owner.matching.sendShortlist({
        clientId,
        candidates: ids.map((assistantId) => ({ assistantId, why: "Calm and quick" })),
        ...more,
      }),
    offer: async (clientId: string, startsOn: string, plan: "starter" | "scale" = "starter") =>
      (await writeOffer(admin.ctx, { clientId, startsOn, payMethod: "invoice", plan })).id,
    /** Moves to noon in New York on that date, and runs the sweeps. */
    async goTo(date: string) {
      agency.setNow(`${date}T17:00:00Z`);
      await settleTeams(agency.ctx);
      await followJourneys(agency.ctx);
    },
    placementsOf: async (clientId: string) =>
      (await owner.placements.listOfClient({ clientId }))
        .map((one) => [one.assistantName, one.status, one.hoursPerWeek, one.startsOn, one.endsOn])
        .sort(),
  };
}

/** Due at 5 PM in New York on Thursday 4 March 2027. */
export const usualTestTask = { brief: "Sort an inbox", dueOn: "2027-03-04", dueTime: "17:00" };
