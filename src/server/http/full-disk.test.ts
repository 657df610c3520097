import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { myPageLink } from "~/features/clients/index.server";
import { createTestAgency } from "~/testing/agency";
import { signedInClient } from "~/testing/my-page";

async function agencyWithClient() {
  const agency = await createTestAgency();
  const admin = await agency.addAdmin();
  const { id: clientId } = await admin.api.clients.add({ firstName: "Hana", lastName: "Weiss" });
  const run = (text: string) => agency.ctx.db.execute(sql.raw(text));

  async function fillDisk() {
    await run(`create function no_room() returns trigger language plpgsql
      as $$ begin raise 'No space left on device' using errcode = 'disk_full'; end $$`);
    onTestFinished(async () => void (await run("drop function no_room cascade")));
    for (const table of ["sessions", "client_tokens", "audit_entries"]) {
      await run(`create trigger no_room before insert or update or delete on ${table}
        execute function no_room()`);
    }
  }
  return { agency, admin, clientId, fillDisk };
}

test("staff and clients can sign out of a browser while nothing can be saved", async () => {
  const { agency, admin, clientId, fillDisk } = await agencyWithClient();
  const [staff, client] = [await admin.signIn(), await signedInClient(agency, clientId)];
  await fillDisk();

  expect((await staff.json("POST", "/api/auth/sign-out", {})).status).toBe(200);
  expect((await client.fetch("/my/sign-out", { method: "POST" })).status).toBe(303);

  await expect(staff.rpc.accounts.me()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
  expect((await client.fetch("/api/live/client")).status).toBe(401);
});

test("a client who opens a sign-in link on a full disk is told so in words", async () => {
  const { agency, clientId, fillDisk } = await agencyWithClient();
  const { pathname } = new URL(await myPageLink(agency.ctx, clientId));
  await fillDisk();

  const asForm = { method: "POST", headers: { accept: "text/html,*/*;q=0.8" } };
  const reply = await agency.visitor().fetch(pathname, asForm);

  expect(reply.status).toBe(507);
  expect(await reply.text()).toMatch(/^Our server is out of disk space/);
});
