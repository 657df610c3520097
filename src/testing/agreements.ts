import { eq } from "drizzle-orm";
import { insertAgreement, type NewAgreement } from "~/features/agreements/insert-agreement.server";
import { agreementsJobs } from "~/features/agreements/jobs.server";
import type { Ctx } from "~/platform/context.server";
import { placeAssistant } from "~/features/placements/index.server";
import { placementsJobs } from "~/features/placements/jobs.server";
import { outbox } from "~/platform/tables.server";
import { serviceJobs } from "~/workflows/service/jobs.server";
import { createTestAgency } from "./agency";
import { overwrite } from "./edits";

type Given = Partial<Omit<NewAgreement, "plan">> & {
  clientId: string;
  plan?: Partial<NewAgreement["plan"]>;
};

/** An accepted agreement: by default 40 hours for $1,500, from 1 March 2027, paid by invoice. */
export function givenAgreement(ctx: Ctx, { plan, ...agreement }: Given) {
  return insertAgreement(ctx, {
    status: "accepted",
    payMethod: "invoice",
    startsOn: "2027-03-01",
    termMonths: 6,
    wording: "The agreed text",
    acceptedAt: ctx.clock.now(),
    acceptedName: "Signer Name",
    ...agreement,
    plan: {
      planName: "Starter",
      packageSlug: "starter",
      hoursPerMonth: 40,
      priceCents: 150_000,
      rolloverCapHours: 10,
      overageCentsPerHour: 4500,
      ...plan,
    },
  });
}

/** On 1 March 2027: the owner, Hana (who has no agreement yet) and Inés, who has 20 hours a week. */
export async function createAgencyWithHana() {
  const agency = await createTestAgency();
  const { api: owner } = await agency.addAdmin();
  const { api: ines } = await agency.addVa();
  const profile = { name: "Inés Montoya", bio: "", skills: [], timeZone: "America/New_York" };
  await overwrite(ines.assistants.mine.update, { ...profile, hoursPerWeek: 20 });
  const { id: assistantId } = await ines.assistants.mine.get();
  const person = { firstName: "Hana", lastName: "Weiss", email: "hana@example.com" };
  const { id: clientId } = await owner.clients.add(person);

  return {
    ...{ agency, owner, ines, assistantId, clientId },
    hana: agency.asClient(clientId),
    /** Starter from today, with Inés for 9 hours a week. */
    async start(given: Partial<Given> = {}) {
      await givenAgreement(agency.ctx, { ...given, clientId });
      const placement = { clientId, assistantId, hoursPerWeek: 9 };
      await placeAssistant(agency.ctx, placement, { tells: "assistants" });
      await owner.clients.update({ id: clientId, stage: "active" });
    },
    /** Moves the clock to that morning and runs the sweeps, twice. */
    async reach(date: string) {
      agency.setNow(`${date}T12:00:00Z`);
      const jobs = [...agreementsJobs, ...placementsJobs, ...serviceJobs];
      for (const job of [...jobs, ...jobs]) await job.run(agency.ctx);
    },
    mailToHana: () =>
      agency.ctx.db
        .select()
        .from(outbox)
        .where(eq(outbox.toAddress, person.email))
        .orderBy(outbox.createdAt, outbox.subject),
    async noticesOf(type: string) {
      return (await owner.notifications.list()).items.filter((notice) => notice.type === type);
    },
  };
}
