import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { ADMIN, expect, expectSound, signIn, test } from "./support/test";

test.use({ data: "empty" });

test("the owner downloads a backup, and resumes mail and billing after a restore", async ({
  page,
  agency,
}) => {
  await agency.sql(
    "insert into restores (backup_made_at, restored_at) values ('2027-03-08T08:07Z', now())",
  );
  await signIn(page);
  await page.goto("/admin/settings/backups");
  await expect(page.getByText("No backup has been downloaded yet.")).toBeVisible();
  await expect(page.getByText(/restored from the backup of Mar 8, 2027 at 3:07\sAM/)).toBeVisible();
  await expectSound(page);

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download a backup" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^alongside-2027-03-09T\d{6}Z-download\.backup$/);
  expect(gunzipSync(readFileSync(await download.path())).toString()).toContain(ADMIN);
  await expect(page.getByText("Last downloaded Mar 9, 2027")).toBeVisible();

  await page.getByRole("button", { name: "Review and resume" }).click();
  await page.getByRole("button", { name: "Resume email and billing" }).click();
  await expect(page.getByText("Email and billing resumed")).toBeVisible();
  await expect(page.getByText("Email and billing are paused.")).toBeHidden();
});
