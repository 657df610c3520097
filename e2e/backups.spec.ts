import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Decrypter } from "age-encryption";
import { startStorage } from "../src/testing/storage";
import { ADMIN, expect, expectSound, expectSoundAtBothWidths, signIn, test } from "./support/test";

test.use({ data: "empty", env: { ALLOW_PRIVATE_STORAGE: "true" } });

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function download(page, name) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name, exact: true }).click();
  const file = await downloading;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function textOf(backup, key) {
  const decrypter = new Decrypter();
  decrypter.addIdentity(key);
  return gunzipSync(await decrypter.decrypt(backup)).toString();
}

test("the owner stores a recovery key, which opens a download and the copy in storage", async ({
  page,
}) => {
  await signIn(page);
  await page.goto("/admin/settings/backups");
  await expect(page.getByText("You can download it once you have a recovery key.")).toBeVisible();
  const refusal = await page.request.get("/admin/backups/now");
  expect([refusal.status(), await refusal.text()]).toEqual([
    409,
    expect.stringContaining("Create a recovery key"),
  ]);

  await button(page, "Create a recovery key").click();
  const key = await page.getByText(/^AGE-SECRET-KEY-1/).innerText();
  const keyFile = await download(page, "Download");
  expect(keyFile.bytes.toString().split("\n")).toContain(key);
  const [, id] = /^alongside-recovery-key-(\w{8})\.txt$/.exec(keyFile.name);
  await button(page, "Use this key").click();
  await expect(page.getByText("Store the key first, then check this box")).toBeVisible();
  await expectSoundAtBothWidths(page);
  await page.getByLabel("I have stored this key").check();
  await button(page, "Use this key").click();
  await expect(page.getByText(`Key ${id}, in use since`)).toBeVisible();

  const backup = await download(page, "Download a backup");
  expect(backup.name).toMatch(
    new RegExp(`^alongside-2027-03-09T\\d{6}Z-download-key-${id}\\.backup\\.age$`),
  );
  expect(await textOf(backup.bytes, key)).toContain(ADMIN);
  await expect(page.getByText("Last downloaded Mar 9, 2027")).toBeVisible();

  const storage = await startStorage();
  await button(page, "Connect storage").click();
  await page.getByLabel("Endpoint").fill(storage.form.endpoint);
  await page.getByLabel("Bucket").fill("mistyped");
  await page.getByLabel("Access key ID").fill(storage.form.accessKeyId);
  await page.getByLabel("Secret access key").fill(storage.form.password);
  await button(page, "Test and save").click();
  await expect(page.getByText("has no bucket of this name")).toBeVisible();
  await expectSound(page);
  await page.getByLabel("Bucket").fill(storage.form.bucket);
  await button(page, "Test and save").click();
  await expect(page.getByText("Last copied Mar 9, 2027")).toBeVisible();
  expect(await textOf([...storage.objects.values()][0], key)).toContain(ADMIN);
  await expectSoundAtBothWidths(page);

  await button(page, "Replace the key").click();
  await expect(page.getByText(`Earlier ones still need key ${id}`)).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "Disconnect").click();
  await button(page.getByRole("dialog"), "Disconnect").click();
  await expect(button(page, "Connect storage")).toBeVisible();
  await expect(page.getByText(`Key ${id}, in use since`)).toBeVisible();
  storage.close();
});

test("the owner resumes mail and billing after a restore", async ({ page, agency }) => {
  await agency.sql(
    "insert into restores (backup_made_at, restored_at) values ('2027-03-08T08:07Z', now())",
  );
  await signIn(page);
  await page.goto("/admin/settings/backups");
  await expect(page.getByText(/restored from the backup of Mar 8, 2027 at 3:07\sAM/)).toBeVisible();
  await expectSound(page);

  await button(page, "Review and resume").click();
  await button(page, "Resume email and billing").click();
  await expect(page.getByText("Email and billing resumed")).toBeVisible();
  await expect(page.getByText("Email and billing are paused.")).toBeHidden();
});
