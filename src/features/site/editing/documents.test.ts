import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { packages } from "~/features/agreements/tables.server";
import { createTestAgency } from "~/testing/agency";
import { editing } from "~/testing/edits";
import { documentKeys, originals } from "../content/originals";
import { pageKeys } from "../pages";

async function agencyWithEditor() {
  const agency = await createTestAgency();
  const { site } = (await agency.addAdmin()).api;
  async function edit(key, change) {
    const { content } = await site.getDocument({ key });
    const changes = structuredClone(content);
    change(changes);
    return site.saveDocument({ key, ...editing(content, changes) });
  }
  return { agency, site, edit, visitor: agency.api.site };
}

test("every original can be saved as it is, and no page shows a placeholder", async () => {
  const { edit, visitor } = await agencyWithEditor();

  for (const key of documentKeys) {
    expect((await edit(key, () => {})).content, key).toEqual(originals[key]);
  }
  for (const key of pageKeys) {
    expect(JSON.stringify(await visitor.getPage({ key })), key).not.toMatch(/{\w+}/);
  }
});

test("a claim changes on every page at once, and the original can be put back", async () => {
  const { edit, site, visitor } = await agencyWithEditor();

  const everyPage = async () =>
    JSON.stringify(await Promise.all(pageKeys.map((key) => visitor.getPage({ key }))));

  const { version } = await edit("claims", (claims) => (claims.successRate = "91%"));
  expect(await everyPage()).toContain("91%");
  expect(await everyPage()).not.toContain("98%");
  expect(await site.listEdited()).toMatchObject([{ key: "claims" }]);

  await site.restoreOriginal({ key: "claims", version });
  expect(await everyPage()).toContain("98%");
  expect(await site.listEdited()).toEqual([]);
});

test("the site quotes the fee that checkout asks for", async () => {
  const { ctx, api } = await createTestAgency();
  await ctx.db.update(packages).set({ priceCents: 9500 }).where(eq(packages.slug, "onboarding"));

  expect((await api.site.getHomePage()).questions[2].answer).toContain("refundable $95 onboarding");
  for (const key of pageKeys)
    expect(JSON.stringify(await api.site.getPage({ key }))).not.toContain("$150");
});

test("of two saves of one field at once the second is refused, and so is a restore from before either", async () => {
  const { site } = await agencyWithEditor();
  const save = (term) =>
    site.saveDocument({ key: "claims", ...editing(originals.claims, { term }) });

  const outcomes = await Promise.allSettled([save("a year"), save("a month")]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);

  await expect(site.restoreOriginal({ key: "claims", version: 0 })).rejects.toMatchObject({
    code: "CONFLICT",
  });
});

test("each problem is named by its field, and nothing is saved", async () => {
  const { edit, site } = await agencyWithEditor();

  const saving = edit("video-masterclass", (page) => {
    page.hero.title = "  ";
    page.searchListing.pageTitle = "x".repeat(71);
    page.lessons[0].videoUrl = "youtu.be/abcDEF123_-";
    page.lessons[1].videoUrl = "javascript://youtube.com/watch?v=abcDEF123_-";
  });

  expect((await saving.catch((error) => error)).data.fields).toEqual({
    "hero.title": "Enter some text",
    "searchListing.pageTitle": "Use at most 70 characters",
    "lessons.1.videoUrl": expect.stringContaining("YouTube, Vimeo or Loom"),
  });
  await expect(
    edit("about", (page) => (page.hero.photo = { id: crypto.randomUUID(), alt: "Us" })),
  ).rejects.toMatchObject({
    data: { fields: { "hero.photo.id": "Upload this picture again" } },
  });
  expect(await site.listEdited()).toEqual([]);
});

test("a story is an example until both its name and its words are replaced", async () => {
  const { edit, visitor } = await agencyWithEditor();

  await edit("testimonials", ({ stories }) => {
    stories[0].name = "Ada Example";
    stories[1].quote = "A real client’s words.";
    Object.assign(stories[2], { name: "Bea Example", quote: "A real client’s words too." });
  });

  const { stories } = (await visitor.getHomePage()).testimonials;
  expect(stories.map(({ isExample }) => isExample)).toEqual([true, true, false]);
  expect((await visitor.getCaseStudies()).stories.map(({ isExample }) => isExample)).toEqual([
    true,
    true,
    true,
  ]);
});
