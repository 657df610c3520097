import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";
import { startSmtpServer } from "../src/testing/smtp";
import { fillName, pickFirstTime } from "./support/booking";
import { ADMIN, freePort, PASSWORD } from "./support/server";

// These tests run the real commands, in processes of their own and on the real clock.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  async machine({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "alongside-first-run-"));
    const smtp = await startSmtpServer();
    const port = await freePort();
    const env = {
      ...process.env,
      PORT: String(port),
      DATA_DIR: join(folder, "data"),
      SMTP_URL: smtp.url,
      DATABASE_URL: "",
      PUBLIC_URL: "",
      HOST: "",
    };
    const running = new Set();

    async function launch(command, args, { ready, cwd }) {
      // In a process group of its own, so that a signal reaches npm's child too.
      const child = spawn(command, args, { env, cwd, detached: true });
      const closed = once(child, "close");
      const stop = async (signal) => {
        if (running.delete(stop)) process.kill(-child.pid, signal);
        return (await closed)[0];
      };
      running.add(stop);
      let output = "";
      await new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr]) {
          stream.on("data", (chunk) => ready.test((output += chunk)) && resolve());
        }
        void closed.then(() => (running.delete(stop), reject(new Error(output))));
      });
      return { output, stop };
    }
    const alongside = (args, input) =>
      spawnSync(process.execPath, ["bin/alongside.js", ...args], { env, input, encoding: "utf8" });

    await use({ url: `http://localhost:${port}`, folder, smtp, launch, alongside });
    for (const stop of running) await stop("SIGKILL");
    await smtp.close();
    rmSync(folder, { recursive: true, force: true });
  },
});

test("from npm start to a booking that rings the owner's bell and outlives a crash", async ({
  browser,
  machine,
}) => {
  const { url, smtp, launch, alongside } = machine;
  // The set-up step, which has tests of its own, could rebuild the app under the other browser tests.
  const first = await launch("npm", ["start", "--ignore-scripts"], {
    ready: /\/setup\?token=\S+\n/,
  });
  const [setupLink] = /http\S+\/setup\?token=\S+/.exec(first.output);

  const owner = await (await browser.newContext()).newPage();
  await owner.goto(setupLink);
  await owner.getByLabel("Your name").fill("Maren Holt");
  await owner.getByLabel("Email").fill(ADMIN);
  await owner.getByLabel("Password").fill(PASSWORD);
  await owner.getByRole("button", { name: "Create my account" }).click();
  await expect(owner.getByText("Nothing is waiting for you", { exact: true })).toBeVisible();
  await owner.evaluate(() => (window.wasNotReloaded = true));
  expect((await owner.request.get(setupLink)).status()).toBe(404);

  const phone = { viewport: { width: 390, height: 844 }, timezoneId: "America/Los_Angeles" };
  const founder = await (await browser.newContext(phone)).newPage();
  await founder.goto(`${url}/?utm_source=instagram&utm_campaign=spring`);
  await founder.getByRole("link", { name: "Book Your Free Assessment" }).first().click();
  // The very first time may slip inside the host's notice period while the visitor types.
  await founder.getByRole("button", { name: "Next month" }).click();
  await founder.getByRole("group", { name: "Day" }).locator("button:enabled").nth(3).click();
  const time = await pickFirstTime(founder);
  await fillName(founder);
  await founder.getByLabel("Business name").fill("Quill Studio");
  await founder.getByLabel("Hours needed").selectOption("About 80 a month");
  await founder.getByRole("button", { name: "Inbox" }).click();
  await founder.getByRole("button", { name: /^Book \w+, / }).dblclick();
  await expect(founder.getByRole("region", { name: "Your call" })).toContainText(`${time} to`);

  await owner.getByRole("button", { name: "Notifications, 1 unread" }).click();
  await owner.getByRole("link", { name: /New assessment from Nora Quill/ }).click();
  async function expectHerPage() {
    await expect(owner.getByRole("heading", { level: 1 })).toHaveText("Nora Quill");
    for (const answer of [
      "Quill Studio",
      "About 80 a month",
      "Inbox",
      "Pacific Time",
      "instagram",
      "spring",
    ]) {
      await expect(owner.getByRole("region", { name: "Assessments" })).toContainText(answer);
    }
  }
  await expectHerPage();
  expect(await owner.evaluate(() => window.wasNotReloaded)).toBe(true);

  await expect
    .poll(() => smtp.received.map(({ recipients }) => recipients[0]))
    .toEqual(["nora@example.com", ADMIN]);
  expect(smtp.received[0].invitation).toContain("METHOD:REQUEST");
  expect(smtp.received[0].subject).toContain(`${time} (Pacific Time)`);

  const createAda = [
    "create-admin",
    "--email",
    "ada@example.com",
    "--name",
    "Ada Park",
    "--password-stdin",
  ];
  expect(alongside(createAda, PASSWORD)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The running server is using the embedded database; .*\.\n$/),
  });

  await first.stop("SIGKILL");
  expect(alongside(createAda, `${PASSWORD}\n`)).toMatchObject({
    status: 0,
    stdout: "Created the admin ada@example.com.\nAccess level: Full access.\n",
  });
  const second = await launch(process.execPath, ["bin/alongside.js", "start"], {
    ready: /is running at/,
  });

  await owner.reload();
  await expectHerPage();
  await founder.goto(/http\S+\/call\/[\w-]+/.exec(smtp.received[0].text)[0]);
  await expect(founder.getByRole("region", { name: "Your call" })).toContainText(`${time} to`);
  const data = { email: "ada@example.com", password: PASSWORD };
  expect((await founder.request.post(`${url}/api/auth/sign-in/email`, { data })).status()).toBe(
    200,
  );
  expect(second.output).not.toContain("/setup");
  expect(smtp.received).toHaveLength(2);

  // The owner's live stream is still open, and must not keep the server from stopping.
  expect(await second.stop("SIGTERM")).toBe(0);
});

test("the demo prints sign-ins that work, on a sample agency that is dated from today", async ({
  page,
  machine,
}) => {
  const { url, folder, launch, smtp } = machine;
  const demo = await launch(process.execPath, [join(process.cwd(), "bin/alongside.js"), "demo"], {
    ready: /VA: .+\n/,
    cwd: folder,
  });
  const [, email, password] = /Admin: (\S+) +password: (\S+)/.exec(demo.output);

  await page.goto(`${url}/admin-auth`);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign In" }).click();

  await expect(
    page.getByRole("listitem").filter({ hasText: "Reply to Bea Lindqvist" }),
  ).toContainText("Reply due in 3 h");
  expect(await demo.stop("SIGINT")).toBe(0);
  expect(smtp.received).toEqual([]);
});
