import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { clients } from "~/features/clients/tables.server";
import { createTestAgency } from "~/testing/agency";
import { bookingForm } from "~/testing/booking";

const HOUR = 3_600_000;

/** Three founders an hour apart: Nora and Pia from Instagram, and Omar, with no time, directly. */
async function agencyWithFounders() {
  const agency = await createTestAgency();
  const { api } = await agency.addAdmin();
  const instagram = { attribution: { utm_source: "instagram" } };
  const forms = [
    { ...instagram, firstName: "Nora", start: "2027-03-05T15:00:00Z" },
    { firstName: "Omar", email: "omar@example.com", start: null },
    { ...instagram, firstName: "Pia", email: "pia@example.com", start: "2027-03-04T15:00:00Z" },
  ];
  const ids = [];
  for (const form of forms) {
    ids.push((await agency.api.booking.assessments.book({ ...bookingForm, ...form })).id);
    agency.advance(HOUR);
  }
  return { ...agency, api, ids };
}

test("the source report counts a reply only if it came within 48 hours", async () => {
  const { api, ctx, ids, setNow } = await agencyWithFounders();
  await ctx.db.update(clients).set({ stage: "active" }).where(eq(clients.firstName, "Pia"));

  setNow("2027-03-03T13:00:00Z");
  for (const enquiryId of ids) await api.clients.setReplied({ enquiryId, isReplied: true });

  expect(await api.insights.getSourceReport({ days: 30 })).toEqual([
    { source: "instagram", assessments: 2, repliedInTime: 1, nowActive: 1 },
    { source: "direct", assessments: 1, repliedInTime: 1, nowActive: 0 },
  ]);
  expect(await api.insights.getSourceReport({ days: 1 })).toEqual([]);
});
