import sharp from "sharp";
import { expect, expectSound, signIn, test } from "./support/test";

test.use({ data: "empty" });

const picture = async (width, height) => ({
  name: "picture.png",
  mimeType: "image/png",
  buffer: await sharp({ create: { width, height, channels: 3, background: "#2f5f58" } })
    .png()
    .toBuffer(),
});

test("the owner edits the site, and each change shows on the next request", async ({
  page,
  context,
  agency,
  whileOffline,
}) => {
  const site = await context.newPage();
  const field = (name) => page.locator(`[name="${name}"]`);
  const saveButton = page.getByRole("button", { name: "Save", exact: true });
  async function save() {
    await saveButton.click();
    await expect(page.getByRole("button", { name: "Restore original" })).toBeVisible();
  }
  await signIn(page);

  await test.step("a redirect keeps an old link and its campaign", async () => {
    await page.goto("/admin/settings/site");
    await page.getByLabel("Old address").fill("https://old.example.com/Work-With-Me/");
    await page.getByLabel("Redirects to").fill("/services");
    await page.getByRole("button", { name: "Add redirect" }).click();
    await expect(page.getByRole("list", { name: "Redirects" })).toContainText("/work-with-me");
    await expectSound(page);
    await site.goto("/work-with-me?utm_source=old");
    await expect(site).toHaveURL("/services?utm_source=old");
  });

  await test.step("a draft outlives a reload, and a problem shows beside its field", async () => {
    await page.getByRole("link", { name: /^Delegation Masterclass/ }).click();
    await field("hero.title").fill("Let go, *<gently>*");
    await field("hero.photo").setInputFiles({
      ...(await picture(9, 9)),
      buffer: Buffer.from("text"),
    });
    await expect(page.getByText("This file type isn’t supported")).toBeVisible();
    await field("hero.photo").setInputFiles(await picture(2000, 1500));
    await page.getByLabel("Photo description").fill("Our studio");
    await page.getByText("Lessons", { exact: true }).click();
    await field("lessons.0.videoUrl").fill("example.com/lesson");
    await page.reload();
    await saveButton.click();
    await expect(field("lessons.0.videoUrl")).toBeFocused();
    await expect(field("lessons.0.videoUrl")).toHaveAccessibleDescription(
      /Use the link to one video/,
    );
    await expectSound(page);
    await field("lessons.0.videoUrl").fill("youtu.be/abcDEF123_-");
    await page.getByRole("button", { name: "Move down: Lesson 1" }).click();
    await save();
  });

  await test.step("the page has the new text and photo, and its one video loads only on a click", async () => {
    const requested = [];
    await context.route(
      (url) => url.origin !== agency.url,
      (route) => {
        requested.push(route.request().url());
        return route.fulfill({ contentType: "text/html", body: "A stand-in player" });
      },
    );
    await site.goto("/resources/video-masterclass");
    await expect(site.locator("h1 em")).toHaveText("<gently>");
    await expect(site.getByRole("img", { name: "Our studio" })).toHaveJSProperty(
      "naturalWidth",
      640,
    );
    const play = site.getByRole("link", { name: /^Play the video/ });
    await expect(play).toHaveCount(1);
    expect(requested).toEqual([]);
    // Offline, so that only the stand-in can answer.
    await whileOffline(async () => {
      await play.click();
      await expect(
        site.frameLocator("#lesson-2 iframe").getByText("A stand-in player"),
      ).toBeVisible();
      expect(requested).toEqual(["https://www.youtube-nocookie.com/embed/abcDEF123_-?autoplay=1"]);
    });
  });

  await test.step("the original comes back", async () => {
    await page.getByRole("button", { name: "Restore original" }).click();
    await page.getByRole("button", { name: "Restore", exact: true }).click();
    await expect(field("hero.title")).toHaveValue(/^Hand it over/);
    await site.reload();
    await expect(site.getByRole("heading", { level: 1 })).toContainText("Hand it over");
  });

  await test.step("a colleague's edit is merged with the owner's, never overwritten unseen", async () => {
    for (const editor of [page, site]) await editor.goto("/admin/settings/site?edit=brand");
    await field("logo").setInputFiles(await picture(600, 120));
    await expect(page.getByRole("button", { name: "Remove the logo" })).toBeVisible();
    await field("tagline").fill("Her tagline");
    await site.getByLabel("Tagline").fill("Their tagline");
    await site.getByLabel("Header button").fill("Talk to us");
    await site.getByRole("button", { name: "Save", exact: true }).click();
    await expect(site.getByText("Your changes are live on the website")).toBeVisible();

    await saveButton.click();
    await expect(page.getByRole("group", { name: "Footer tagline" })).toContainText(
      "Their tagline",
    );
    await page.getByRole("button", { name: "Keep mine" }).click();
    await expect(page.getByText("Your changes are live on the website")).toBeVisible();
    await site.goto("/");
    await expect(site.getByRole("contentinfo")).toContainText("Her tagline");
    await expect(site.getByRole("banner").getByRole("link", { name: "Talk to us" })).toBeVisible();
    await expect(site.getByRole("banner").getByRole("img", { name: "Alongside" })).toHaveJSProperty(
      "naturalWidth",
      600,
    );
  });
});
