import { randomUUID } from "node:crypto";
import { timeEntries } from "~/features/hours/tables.server";
import type { Ctx } from "~/platform/context.server";
import { createTestAgency } from "./agency";
import { overwrite } from "./edits";

type Given = { assistantId: string; clientId: string; on: string; hours: number; note?: string };

/** Hours on a date, approved unless it says otherwise, without going through her week. */
export async function givenTime(
  ctx: Ctx,
  { on, hours, isApproved = true, ...entry }: Given & { isApproved?: boolean },
) {
  const [id, now] = [randomUUID(), ctx.clock.now()];
  await ctx.db.insert(timeEntries).values({
    ...entry,
    id,
    wholeId: id,
    kind: "logged",
    workedOn: on,
    agencyOn: on,
    minutes: Math.round(hours * 60),
    createdAt: now,
    approvedAt: isApproved ? now : null,
  });
  return { id };
}

/** An owner, two clients, and an assistant who has had both since 1 January 2027 at $20 an hour. */
export async function givenTeam({
  now = "2027-03-12T22:00:00Z",
  timeZone = "America/New_York",
} = {}) {
  const agency = await createTestAgency({ now: "2027-01-01T15:00:00Z" });
  const owner = (await agency.addAdmin()).api;
  async function addClient(firstName: string) {
    const email = `${firstName.toLowerCase()}@example.com`;
    return (await owner.clients.add({ firstName, lastName: "Weiss", email })).id;
  }
  async function addAssistant(name: string, clientIds: string[]) {
    const { api } = await agency.addVa(name, `${name.toLowerCase()}@example.com`);
    await overwrite(api.assistants.mine.update, {
      name,
      bio: "",
      skills: [],
      timeZone,
      hoursPerWeek: 40,
    });
    const { id } = await api.assistants.mine.get();
    for (const clientId of clientIds) {
      await owner.placements.assign({ clientId, assistantId: id, hoursPerWeek: 5 });
    }
    return {
      id,
      api,
      log: (work: string, workedOn: string, duration: string) =>
        api.hours.entries.add({ work, workedOn, duration }),
      approve: async (date: string) =>
        owner.hours.weeks.approve({
          weeks: [await owner.hours.weeks.get({ assistantId: id, date })],
        }),
    };
  }
  const [hana, joy] = [await addClient("Hana"), await addClient("Joy")];
  const ines = await addAssistant("Ines", [hana, joy]);
  await owner.assistants.setPayRate({ id: ines.id, hourlyRate: "20", startsOn: "2027-01-01" });
  agency.setNow(now);
  return { agency, ctx: agency.ctx, owner, hana, joy, ines, addAssistant };
}
