import { asc, eq } from "drizzle-orm";
import { colleaguePageLink, myPageLink } from "~/features/clients/index.server";
import type { Colleague } from "~/platform/context.server";
import { outbox } from "~/platform/tables.server";
import { createTestAgency } from "./agency";
import { overwrite } from "./edits";

/** An owner, her clients Hana and Joy, and Inés, who can work 30 hours a week and has no client yet. */
export async function givenSmallAgency() {
  const agency = await createTestAgency();
  const owner = (await agency.addAdmin()).api;

  async function addClient(firstName: string) {
    const email = `${firstName.toLowerCase()}@example.com`;
    const { id } = await owner.clients.add({ firstName, lastName: "Weiss", email });
    return { id, email, api: agency.asClient(id) };
  }
  async function addAssistant(name: string, email = `${name.toLowerCase()}@example.com`) {
    const { api } = await agency.addVa(name, email);
    const profile = { name, bio: "", skills: [], timeZone: "America/New_York", hoursPerWeek: 30 };
    await overwrite(api.assistants.mine.update, profile);
    return { api, id: (await api.assistants.mine.get()).id };
  }
  return {
    agency,
    owner,
    addAssistant,
    hana: await addClient("Hana"),
    joy: await addClient("Joy"),
    ines: await addAssistant("Inés", "ines@example.com"),
    /** Oldest first. */
    mailsTo: (address: string) =>
      agency.ctx.db
        .select()
        .from(outbox)
        .where(eq(outbox.toAddress, address))
        .orderBy(asc(outbox.position)),
  };
}

type Agency = Awaited<ReturnType<typeof createTestAgency>>;

/** A new browser that has followed that sign-in link. */
export async function following(agency: Agency, link: string) {
  const browser = agency.visitor();
  await browser.fetch(new URL(link).pathname, { method: "POST" });
  return browser;
}

export const signedInClient = async (agency: Agency, clientId: string) =>
  following(agency, await myPageLink(agency.ctx, clientId));

export const signedInColleague = async (agency: Agency, colleague: Colleague) =>
  following(agency, await colleaguePageLink(agency.ctx, colleague));
