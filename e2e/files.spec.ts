import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { findChromium } from "../scripts/find-chromium.js";
import { signInAsClient } from "./support/client";
import { expect, expectSound, PHONE, signIn, test, VA } from "./support/test";

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: [
      "--disable-quic",
      "--use-fake-device-for-media-stream",
      "--use-fake-ui-for-media-stream",
    ],
  },
});

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const fileOf = (name, bytes, mimeType = "text/plain") => ({
  ...{ name, mimeType },
  buffer: Buffer.from(bytes),
});
const PAGE = "<!doctype html><script>alert(1)</script>";

test("a client sends a photo, a file and a voice memo, which only the workspace can open", async ({
  page: hana,
  agency,
  openBrowser,
  request: stranger,
}) => {
  const [{ address }] = await agency.sql(
    `select address from clients c join client_emails e on e.client_id = c.id and is_primary
      where business_name = 'Weiss & Field'`,
  );
  const clientId = await signInAsClient(hana, agency, address);
  await agency.sql("delete from attachments where client_id = $1", [clientId]);
  await hana.setViewportSize(PHONE);
  await hana.goto("/my/conversation");
  const picked = hana.getByRole("list", { name: "Files to send" }).getByRole("listitem");
  async function choose(name, ...files) {
    const choosing = hana.waitForEvent("filechooser");
    await button(hana, name).click();
    await (await choosing).setFiles(files);
  }

  await test.step("files are picked or pasted, and one that is too large is refused at once", async () => {
    const create = { width: 900, height: 600, channels: 3, background: "#b4bd9c" };
    await choose(
      "Photo",
      fileOf("shelf.png", await sharp({ create }).png().toBuffer(), "image/png"),
    );
    await choose("File", fileOf("page.html", PAGE), fileOf("film.mov", Buffer.alloc(26 * 2 ** 20)));
    await expect(
      hana.getByText("film.mov was not added. This file is over the limit"),
    ).toBeVisible();
    await hana.getByRole("textbox", { name: "Your message" }).evaluate((box) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File(["Pasted"], "pasted.txt"));
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await button(hana, "Remove pasted.txt").click();
    await expect(picked).toHaveText([/shelf\.png/, /page\.html/]);
  });

  await test.step("a blocked microphone is explained, one memo is discarded and one is kept", async () => {
    await hana.evaluate(() => {
      navigator.mediaDevices.getUserMedia = () => {
        delete navigator.mediaDevices.getUserMedia;
        return Promise.reject(new DOMException("Permission denied", "NotAllowedError"));
      };
    });
    await button(hana, "Voice memo").click();
    await expect(hana.getByText("The microphone is blocked.")).toBeVisible();

    const recorder = hana.getByRole("dialog", { name: "Voice memo" });
    await button(hana, "Voice memo").click();
    await expect(recorder.getByText("Recording, for up to 10 minutes.")).toBeVisible();
    await expectSound(hana);
    await button(recorder, "Discard").click();
    await button(hana, "Voice memo").click();
    await expect(recorder.getByRole("timer")).not.toHaveText(/0:0[01]/);
    await button(recorder, "Stop").click();
    await expect(picked).toHaveText([/shelf/, /page/, /Voice memo/]);
    await picked.locator("audio").evaluate((audio) => audio.play());
    await expectSound(hana);
    await button(hana, "Send").click();
    await expect(hana.getByRole("link", { name: /^page\.html/ })).toBeVisible();
  });

  const staff = await openBrowser();
  await test.step("the assistant sees the photo, seeks in the memo, and can only save the page", async () => {
    await signIn(staff, VA);
    await staff.goto(`/va/conversations/${clientId}`);
    const photo = staff.getByRole("img", { name: "View shelf.png" });
    await photo.scrollIntoViewIfNeeded();
    await expect(photo).toHaveJSProperty("naturalWidth", 900);
    const memo = staff.locator("audio");
    await expect.poll(() => memo.evaluate((audio) => audio.readyState)).toBeGreaterThan(0);
    await memo.evaluate((audio) => {
      audio.currentTime = 0.5;
      return audio.play();
    });
    await expect
      .poll(() => memo.evaluate((audio) => audio.played.length && audio.played.start(0)))
      .toBeCloseTo(0.5, 1);

    const sound = await memo.getAttribute("src");
    const opening = await staff.request.get(sound, { headers: { range: "bytes=0-1" } });
    expect([opening.status(), (await opening.body()).length]).toEqual([206, 2]);
    expect((await stranger.get(sound)).status()).toBe(401);
    const path = await staff.getByRole("link", { name: /^page\.html/ }).getAttribute("href");
    const saved = await staff.request.get(path);
    expect(await saved.text()).toBe(PAGE);
    expect(saved.headers()).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": 'attachment; filename="page.html"',
      "content-security-policy": expect.stringContaining("sandbox"),
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    });
  });

  await test.step("at the quota, the refusal leads to the list, where a file is removed", async () => {
    await agency.sql("update attachments set size_bytes = 2147483647 where name = 'page.html'");
    await choose("File", fileOf("notes.txt", "Aisle seats only"));
    await button(hana, "Send").click();
    await expect(hana.getByText("2 GB of 2 GB is used")).toBeVisible();
    await hana.getByRole("link", { name: "Open Files" }).click();
    await expect(hana.getByText("Room is running out.")).toBeVisible();
    await expectSound(hana);
    await button(hana, "Remove page.html").click();
    await button(hana, "Remove file").click();
    await expect(hana.getByText(/^\d+ kB of 2 GB$/)).toBeVisible();
    await button(hana, "Try again").click();
    await hana.goBack();
    await expect(hana.getByRole("link", { name: /^notes\.txt/ })).toBeVisible();
  });

  await test.step("an admin's removal reaches the client's page, and the rest is exported", async () => {
    await signIn(staff);
    await staff.goto(`/admin/crm/${clientId}/files`);
    await button(staff, "Remove shelf.png").click();
    await button(staff, "Remove file").click();
    await expect(hana.getByRole("img", { name: "View shelf.png" })).toHaveCount(0);

    await staff.getByRole("link", { name: "Back to client" }).click();
    await staff.getByRole("button", { name: "More actions" }).click();
    const downloading = staff.waitForEvent("download");
    await staff.getByRole("menuitem", { name: "Export client files" }).click();
    const zipped = Object.keys(unzipSync(readFileSync(await (await downloading).path())));
    expect(zipped).toEqual([expect.stringMatching(/Voice memo/), expect.stringMatching(/notes/)]);
  });
});
