import { eq } from "drizzle-orm";
import { settleTeams } from "~/features/placements/team/settle-team.server";
import { outbox } from "~/platform/tables.server";
import { serviceJobs } from "~/workflows/service/jobs.server";
import { givenAgreement } from "./agreements";
import { createMatchingAgency } from "./matching";

/** On 1 March 2027, Hana has a 40-hour plan and Ana for its 9 hours a week. Bea and Cleo are free. */
export async function createClientWithAna(startsOn = "2027-03-01") {
  const agency = await createMatchingAgency();
  const { ctx, owner } = agency;
  const clientId = await agency.addClient("Hana");
  const ana = await agency.addSignedInAssistant("Ana");
  const bea = await agency.addSignedInAssistant("Bea");
  const cleo = await agency.addSignedInAssistant("Cleo");
  type Assistant = typeof ana;
  const assign = ({ id }: Assistant, more = {}) =>
    owner.placements.assign({ clientId, assistantId: id, hoursPerWeek: 9, ...more });
  await givenAgreement(ctx, { clientId, startsOn });
  const { id: anasId } = await assign(ana, { startsOn });
  const heard = new Set<unknown>();
  function unheard<Item extends { id: unknown }>(items: Item[]) {
    const fresh = items.filter(({ id }) => !heard.has(id));
    for (const { id } of fresh) heard.add(id);
    return fresh;
  }

  const given = {
    ...agency,
    ...{ clientId, ana, bea, cleo, anasId, assign },
    hana: agency.asClient(clientId),
    team: () => agency.placementsOf(clientId),
    async goTo(date: string) {
      await agency.goTo(date);
      for (const job of serviceJobs) await job.run(ctx);
    },
    /** Who can open the client on that day, whether or not a sweep has run. */
    async openersOn(date: string) {
      const now = ctx.clock.now();
      agency.setNow(`${date}T17:00:00Z`);
      const names = [];
      for (const [name, { api }] of Object.entries({ Ana: ana, Bea: bea, Cleo: cleo })) {
        if ((await api.placements.listMyClients()).length > 0) names.push(name);
      }
      agency.setNow(now.toISOString());
      return names;
    },
    /** What that person has been notified of since the last call. */
    newsOf: async ({ api }: Pick<Assistant, "api">) =>
      unheard((await api.notifications.list()).items).map(({ message }) => message),
    /** What the client has been emailed about the team since the last call. */
    mailOnTeam: async () =>
      unheard(
        await ctx.db
          .select()
          .from(outbox)
          .where(eq(outbox.topic, `team:${clientId}`)),
      ),
    async absence({ api }: Assistant, startsOn: string, endsOn: string) {
      const { id } = await api.assistants.timeOff.request({ startsOn, endsOn });
      await owner.assistants.timeOff.decide({ id, status: "approved" });
      return id;
    },
    cover: (timeOffId: string, { id }: Assistant, placementId = anasId) =>
      owner.cover.giveStandIn({ timeOffId, placementId, assistantId: id, hoursPerWeek: 9 }),
    async replaceBySearch({ id }: Assistant) {
      await owner.matching.askForReplacement({ clientId });
      await agency.shortlist(clientId, [id]);
      await given.hana.matching.my.choose({ assistantId: id });
    },
    async renew(startsOn: string, hoursPerMonth: number) {
      await owner.agreements.recordRenewal({
        ...{ clientId, startsOn, hoursPerMonth, planName: "Next", termMonths: 6, name: "Hana" },
        ...{ price: "2500", rolloverCapHours: 0, overageRate: "45" },
      });
      await settleTeams(ctx);
    },
    async queue() {
      const { rows } = await owner.insights.getQueue({ limit: 100 });
      return rows.map(({ title, detail }) => `${title}: ${detail}`);
    },
    async forget() {
      for (const one of [ana, bea, cleo, { api: owner }]) await given.newsOf(one);
      await given.mailOnTeam();
    },
  };
  return given;
}
