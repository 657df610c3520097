import type { createTestAgency } from "./agency";
import { overwrite } from "./edits";

type Agency = Awaited<ReturnType<typeof createTestAgency>>;
type Admin = Awaited<ReturnType<Agency["addAdmin"]>>;

/** An available assistant with 40 hours a week, and her own `api`. */
export async function givenAvailableAssistant(agency: Agency, admin: Admin, name: string) {
  const { api } = await agency.addVa(name, `${name.toLowerCase()}@example.com`);
  const profile = { name, bio: "", timeZone: "America/New_York", hoursPerWeek: 40 };
  await overwrite(api.assistants.mine.update, { ...profile, skills: ["Operations"] });
  const { id } = await api.assistants.mine.get();
  await admin.api.assistants.setStatus({ id, status: "available" });
  return { id, api };
}
