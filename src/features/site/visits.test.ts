import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { siteVisits } from "./tables.server";

test("visits are counted by the agency's day, without staff or anything personal", async () => {
  const agency = await createTestAgency({ now: "2027-03-02T04:59:00Z" });
  const admin = await agency.addAdmin();
  const visit = (landingPage, source, campaign) =>
    agency.api.site.countVisit({ landingPage, source, campaign });

  await Promise.all([visit("/about", "podcast"), visit("/About/", "Podcast")]);
  await admin.api.site.countVisit({ landingPage: "/", source: "direct" });
  agency.setNow("2027-03-02T05:00:00Z");
  await visit("/unsubscribe/her-secret", "nora@example.com", "nora@example.com");

  expect(await agency.ctx.db.select().from(siteVisits).orderBy(siteVisits.day)).toEqual([
    { day: "2027-03-01", landingPage: "/about", source: "podcast", campaign: "", visits: 2 },
    { day: "2027-03-02", landingPage: "other", source: "other", campaign: "other", visits: 1 },
  ]);
  expect(await admin.api.site.summarizeVisits({ days: 1 })).toMatchObject({ total: 1 });
  expect((await admin.api.site.summarizeVisits({ days: 2 })).sources).toEqual([
    { name: "podcast", visits: 2 },
    { name: "other", visits: 1 },
  ]);
});

test("one caller counts at most 60 times an hour, and can still send a form", async () => {
  const agency = await createTestAgency();

  for (let visit = 0; visit < 62; visit++)
    await agency.api.site.countVisit({ landingPage: "/", source: "direct" });

  expect(await agency.ctx.db.select().from(siteVisits)).toMatchObject([{ visits: 60 }]);
  await expect(
    agency.api.site.sendMessage({ firstName: "Nora", email: "nora@example.com", message: "Hello" }),
  ).resolves.toBeUndefined();
});
