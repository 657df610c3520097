import { expect, test } from "vitest";
import { createMailingAgency } from "~/testing/booking";
import { applications } from "../tables.server";

test("declining a made-up application repeats none of its text to the address", async () => {
  const { api, ctx, admin, deliver, smtp } = await createMailingAgency();
  await api.assistants.applications.submit({
    name: "Bea, claim your prize at www.scam.test",
    email: "stranger@example.com",
    bio: "scam",
    skills: ["Operations"],
    timeZone: "America/Chicago",
    region: "us",
    hoursPerWeek: 20,
    hourlyRate: "22",
    cv: new File(["%PDF-1.4 %%EOF"], "cv.pdf"),
  });
  const [{ id }] = await ctx.db.select().from(applications);
  await admin.api.assistants.applications.decline({ id, notifyApplicant: true });
  await deliver();

  const mails = smtp.receivedBy("stranger@example.com");
  expect(mails).toHaveLength(2);
  expect(JSON.stringify(mails)).not.toMatch(/scam|prize/);
});
