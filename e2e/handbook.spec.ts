import sharp from "sharp";
import { signInAsClient } from "./support/client";
import { expect, expectSound, PHONE, signIn, test, VA } from "./support/test";

test("a finished task becomes a procedure, which both sides edit and its repeat links to", async ({
  page,
  agency,
}) => {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const open = (name) => page.getByRole("main").getByRole("link", { name }).first().click();
  const step = (number) => page.getByRole("textbox", { name: `Step ${number}` });
  const steps = page.getByRole("list", { name: "Steps" }).getByRole("listitem");
  const call = async (path, json) => {
    const response = await page.request.post(`/rpc/${path}`, { data: { json } });
    expect(response.status(), await response.text()).toBe(200);
    return (await response.json()).json;
  };
  await page.setViewportSize(PHONE);
  const clientId = await signInAsClient(page, agency, "hana@example.com");
  await signIn(page, VA);
  const task = await call("my/tasks/add", { title: "Send the newsletter", repeat: "FREQ=WEEKLY" });
  const say = (post) => call("workspace/threads/post", { threadId: task.id, ...post });
  await say({ text: "Between us", isPrivate: true });
  await say({ text: "Send it from https://example.com/letters", moveTo: "done" });

  await page.goto(`/my/tasks/${task.id}`);
  // The page scrolls to what is unread as it wakes, which would move the link from under a click.
  await expect(page.getByRole("button", { name: "Edit", exact: true })).toBeEnabled();
  await page.getByRole("link", { name: "Make a procedure" }).press("Enter");
  await expect(step(1)).toHaveValue("Send it from https://example.com/letters");
  for (const [number, text] of [
    [2, "Write the draft"],
    [3, "Count the replies"],
  ]) {
    await press("Add step");
    await expect(step(number)).toBeFocused();
    await page.keyboard.insertText(text);
  }
  await page.getByRole("button", { name: "Move step 2 up" }).press("Enter");
  await expect(page.getByRole("button", { name: "Move step 1 up" })).toBeFocused();
  await press("Actions for step 3");
  await press("Remove step");
  await press("Undo");
  const create = { width: 600, height: 300, channels: 3, background: "#b4bd9c" } as const;
  const png = [...(await sharp({ create }).png().toBuffer())];
  await step(1).evaluate((field, bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "draft.png", { type: "image/png" }));
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, png);
  const screenshot = page.getByRole("img", { name: "Screenshot 1 of step 1" });
  await expect(screenshot).toHaveJSProperty("naturalWidth", 600);

  await page.reload();
  await expect(step(3)).toHaveValue("Count the replies");
  await expect(screenshot).toBeVisible();
  await expectSound(page);
  await press("Save procedure");
  await expect(steps).toHaveText([/Write the draft/, /Send it from/, /Count the replies/]);
  await expect(steps.getByRole("link", { name: "example.com/letters" })).toBeVisible();
  await expectSound(page);

  // Someone changes the first and last steps while Hana is changing the first two.
  const id = new URL(page.url()).searchParams.get("procedure");
  await open("Edit");
  await step(1).fill("Write the draft on Monday");
  await step(2).fill("Send it at noon");
  await agency.sql(
    "update procedures set steps = jsonb_set(jsonb_set(steps, '{0,text}', $2), '{2,text}', $3) where id = $1",
    [id, '"Use the template"', '"Answer the replies"'],
  );
  await press("Save procedure");
  await expect(page.getByRole("group", { name: "Step 1" })).toContainText(
    /Use the template.*Write the draft on Monday/,
  );
  await press("Keep both");
  await press("Save procedure");
  await expect(steps).toHaveText([/template\s+Write the draft on Monday/, /at noon/, /Answer the/]);

  // Someone rewords the step that Hana is removing.
  await open("Edit");
  await press("Actions for step 2");
  await press("Remove step");
  await agency.sql("update procedures set steps = jsonb_set(steps, '{1,text}', $2) where id = $1", [
    id,
    '"Send it at one"',
  ]);
  await press("Save procedure");
  await expect(page.getByRole("group", { name: "A step that you removed" })).toContainText(
    "at one",
  );
  await press("Use theirs");
  await expect(steps).toHaveText([/template/, /at one/, /Answer the/]);

  await open("History");
  await expect(page.getByRole("list", { name: "Versions" })).toContainText("Changed steps 1 and 2");
  await open("Made it from a task");
  await expect(screenshot).toBeVisible();
  await press("Restore this version");
  await expect(page.getByText("Last changed by Hana Weiss")).toBeVisible();
  await expect(steps.last()).toContainText("Count the replies");
  await press("Archive");
  await expect(page.getByRole("button", { name: "Delete for good" })).toBeVisible();
  await press("Bring back");
  await expect(page.getByRole("button", { name: "Archive" })).toBeVisible();

  await page.goto(`/va/clients/${clientId}`);
  await open("Handover page");
  await expect(page.getByRole("region", { name: "Open tasks" })).toContainText("site visits");
  await expectSound(page);
  await open("Procedure: Send the newsletter");
  await expect(screenshot).toHaveJSProperty("naturalWidth", 600);
});
