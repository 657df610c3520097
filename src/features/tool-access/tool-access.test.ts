import { describe, expect, test } from "vitest";
import { givenAgreement } from "~/testing/agreements";
import { editing } from "~/testing/edits";
import { givenSmallAgency } from "~/testing/my-page";
import { remindToRevoke } from "./remind-to-revoke.server";

/** On 1 March 2027, Inés works for Hana and has been let into Gmail. June is free. */
async function givenTools() {
  const given = await givenSmallAgency();
  const { agency, owner, hana, ines } = given;
  const clientId = hana.id;
  const { my } = hana.api.toolAccess;
  await givenAgreement(agency.ctx, { clientId });
  const place = (assistant, more = {}) =>
    owner.placements.assign({ clientId, assistantId: assistant.id, hoursPerWeek: 4, ...more });
  const letIn = async (assistant, tool, more = {}) =>
    my.add({ tool, assistantId: assistant.id, sinceOn: (await my.list()).today, ...more });
  const placement = await place(ines);
  const goTo = (date) => agency.setNow(`${date}T15:00:00Z`);

  return {
    ...given,
    ...{ clientId, my, place, letIn, placement, goTo },
    gmail: await letIn(ines, "Gmail"),
    june: await given.addAssistant("June"),
    async cover(standIn, startsOn, endsOn) {
      const absence = await ines.api.assistants.timeOff.request({ startsOn, endsOn });
      await owner.assistants.timeOff.decide({ ...absence, status: "approved" });
      const key = { timeOffId: absence.id, placementId: placement.id };
      await owner.cover.giveStandIn({ ...key, assistantId: standIn.id, hoursPerWeek: 4 });
    },
    /** What is to revoke on that day, as "who: tool". No sweep has run. */
    async dueOn(date) {
      goTo(date);
      return (await my.list()).checklists.flatMap(({ name, grants }) =>
        grants.filter(({ revokedAt }) => !revokedAt).map(({ tool }) => `${name}: ${tool}`),
      );
    },
    queue: async () =>
      (await owner.insights.getQueue({ limit: 100 })).rows.filter(({ key }) =>
        key.startsWith("revoke:"),
      ),
    async sweep() {
      await remindToRevoke(agency.ctx);
      return (await given.mailsTo(hana.email)).filter(({ subject }) => subject.includes("revoke"));
    },
  };
}

describe("an entry is to be revoked", () => {
  test("from the day that a successor takes over, and the successor's is not", async () => {
    const { june, place, placement, letIn, dueOn } = await givenTools();
    await place(june, { replacesId: placement.id, startsOn: "2027-03-20" });
    await letIn(june, "Canva");

    expect(await dueOn("2027-03-01")).toEqual([]);
    expect(await dueOn("2027-03-19")).toEqual([]);
    expect(await dueOn("2027-03-20")).toEqual(["Inés: Gmail"]);
  });

  test("for a successor who is swapped, and later for the one who was being replaced", async () => {
    const { june, addAssistant, place, placement, letIn, dueOn } = await givenTools();
    const startsOn = "2027-03-20";
    const planned = await place(june, { replacesId: placement.id, startsOn });
    await letIn(june, "Canva");
    await place(await addAssistant("Bea"), { replacesId: planned.id, startsOn });

    expect(await dueOn("2027-03-01")).toEqual(["June: Canva"]);
    expect(await dueOn(startsOn)).toEqual(["Inés: Gmail", "June: Canva"]);
  });

  test("once a first day is called off", async () => {
    const { owner, june, place, letIn, dueOn, queue } = await givenTools();
    const planned = await place(june, { startsOn: "2027-03-20" });
    await letIn(june, "Canva");
    await owner.placements.end(planned);

    expect(await dueOn("2027-03-01")).toEqual(["June: Canva"]);
    expect(await queue()).toMatchObject([{ status: "New today" }]);
  });

  test("after the last day of service, and not during a pause", async () => {
    const { owner, clientId, dueOn } = await givenTools();
    const service = owner.service;
    await service.pause({ clientId, startsOn: "2027-03-05", resumesOn: "2027-03-20" });
    expect(await dueOn("2027-03-10")).toEqual([]);

    await service.end({ clientId, lastDay: "2027-03-31", reason: "Closing the shop" });
    expect(await dueOn("2027-03-31")).toEqual([]);
    expect(await dueOn("2027-04-01")).toEqual(["Inés: Gmail"]);
  });

  test("between covers that are weeks apart, and not over a weekend", async () => {
    const { june, cover, letIn, dueOn } = await givenTools();
    await cover(june, "2027-03-08", "2027-03-12");
    await cover(june, "2027-03-15", "2027-03-16");
    await cover(june, "2027-04-19", "2027-04-20");
    await letIn(june, "Canva");

    expect(await dueOn("2027-03-01")).toEqual([]);
    expect(await dueOn("2027-03-13")).toEqual([]);
    expect(await dueOn("2027-03-17")).toEqual(["June: Canva"]);
    await letIn(june, "Notion");
    expect(await dueOn("2027-03-18")).toEqual(["June: Canva"]);
    expect(await dueOn("2027-04-19")).toEqual([]);
    expect(await dueOn("2027-04-21")).toEqual(["June: Canva", "June: Notion"]);
  });

  test("only when a team member who also stood in has left the team", async () => {
    const { owner, june, place, cover, letIn, dueOn } = await givenTools();
    const second = await place(june);
    await cover(june, "2027-03-08", "2027-03-12");
    await letIn(june, "Canva");

    expect(await dueOn("2027-03-13")).toEqual([]);
    await owner.placements.end(second);
    expect(await dueOn("2027-03-13")).toEqual(["June: Canva"]);
  });

  test("when its assistant is made inactive", async () => {
    const { owner, ines, dueOn } = await givenTools();
    await owner.assistants.setStatus({ id: ines.id, status: "inactive" });

    expect(await dueOn("2027-03-01")).toEqual(["Inés: Gmail"]);
    expect(await owner.toolAccess.listOfAssistant({ assistantId: ines.id })).toMatchObject([
      { client: { firstName: "Hana" }, tools: ["Gmail"], isToRevoke: true },
    ]);
  });

  test("after a merge only if its assistant works for neither client", async () => {
    const { owner, clientId, joy, ines, june, dueOn, goTo } = await givenTools();
    for (const { id: assistantId } of [ines, june]) {
      const placed = await owner.placements.assign({
        clientId: joy.id,
        assistantId,
        hoursPerWeek: 2,
      });
      await joy.api.toolAccess.my.add({ tool: "Xero", assistantId, sinceOn: "2027-03-01" });
      await owner.placements.end(placed);
    }
    goTo("2027-03-02");
    await owner.workflows.mergeClients({ keptId: clientId, mergedId: joy.id, take: [] });

    expect(await dueOn("2027-03-02")).toEqual(["June: Xero"]);
  });
});

test("the client is mailed once, and the queue holds the checklist until every entry is ticked", async () => {
  const { owner, my, ines, gmail, placement, letIn, goTo, queue, sweep } = await givenTools();
  const canva = await letIn(ines, "Canva", { itemUrl: "https://vault.example.com/items/7" });
  expect([await sweep(), await queue()]).toEqual([[], []]);

  await owner.placements.end(placement);
  await sweep();
  const [mail, ...more] = await sweep();
  expect([mail.subject, more]).toEqual(["Please revoke access to your tools for Inés", []]);
  expect(mail.text).toContain("Canva and Gmail");
  expect(mail.text).not.toContain("vault.example.com");

  goTo("2027-03-04");
  await my.setRevoked({ ...gmail, isRevoked: true });
  await owner.toolAccess.setRevoked({ ...gmail, isRevoked: true });
  expect(await queue()).toMatchObject([
    {
      title: "Have Hana Weiss revoke Inés’s access",
      detail: "1 tool left",
      status: "Waiting 2 days",
    },
  ]);
  await owner.toolAccess.setRevoked({ ...canva, isRevoked: true });
  expect(await queue()).toEqual([]);
  expect((await my.list()).checklists[0].grants).toMatchObject([
    { tool: "Canva", revokedByName: "Maren Holt" },
    { tool: "Gmail", revokedByName: "Hana Weiss", revokedAt: new Date("2027-03-04T15:00:00Z") },
  ]);

  goTo("2027-03-06");
  await my.setRevoked({ ...gmail, isRevoked: false });
  expect(await my.list()).toMatchObject({
    checklists: [{ grants: [{ tool: "Gmail", revokedAt: null, revokedByName: null }] }],
    revoked: [{ tool: "Canva" }],
  });
  expect([(await queue()).length, (await sweep()).length]).toEqual([1, 1]);
});

test("an assistant who comes back leaves the checklist, and leaving again is mailed again", async () => {
  const { agency, owner, ines, place, placement, goTo, dueOn, sweep } = await givenTools();
  await owner.placements.end(placement);
  await sweep();
  goTo("2027-03-03");
  const again = await place(ines);

  expect(await dueOn("2027-03-03")).toEqual([]);
  expect(await sweep()).toMatchObject([{ expiresAt: agency.ctx.clock.now() }]);
  await owner.placements.end(again);
  expect(await sweep()).toHaveLength(2);
});

test("a tool that the client remembers late joins the checklist without another email", async () => {
  const { owner, ines, placement, letIn, dueOn, sweep } = await givenTools();
  await owner.placements.end(placement);
  await sweep();
  await letIn(ines, "Xero");

  expect(await dueOn("2027-03-01")).toEqual(["Inés: Gmail", "Inés: Xero"]);
  expect(await sweep()).toHaveLength(1);
});

test("an assistant adds only their own access, only while placed, and cannot take any off", async () => {
  const { owner, my, clientId, ines, june, gmail, place, placement } = await givenTools();
  const tools = ines.api.toolAccess;
  const entry = { clientId, tool: "Canva", sinceOn: "2027-03-01", assistantId: ines.id };
  await expect(june.api.toolAccess.list({ clientId })).rejects.toThrow("Client not found");
  await place(june);

  await tools.add(entry);
  await expect(tools.add({ ...entry, assistantId: june.id })).rejects.toThrow("only your own");
  for (const change of [tools.setRevoked, tools.remove, tools.edit]) {
    const input = { ...gmail, isRevoked: true, changes: {}, was: {} };
    await expect(change(input)).rejects.toMatchObject({ code: "FORBIDDEN" });
  }
  expect((await tools.list({ clientId })).inUse).toHaveLength(2);

  await owner.placements.end(placement);
  await expect(tools.list({ clientId })).rejects.toThrow("Client not found");
  await expect(tools.add({ ...entry, tool: "Xero" })).rejects.toThrow("Client not found");
  expect(await june.api.toolAccess.list({ clientId })).toMatchObject({ inUse: [], checklists: [] });
  await expect(my.remove(gmail)).rejects.toThrow("Inés has left");
});

test("a mistaken entry is corrected or removed, and a repeat or a future date is refused", async () => {
  const { my, ines, gmail, letIn } = await givenTools();
  await expect(letIn(ines, "gmail")).rejects.toThrow("already on the list for Inés");
  await expect(letIn(ines, "Xero", { sinceOn: "2027-03-02" })).rejects.toThrow("Mar 1, 2027 or");
  const typo = await letIn(ines, "Gmial");
  const rename = (tool) => my.edit({ ...typo, ...editing({ tool: "Gmial" }, { tool }) });
  await expect(rename("Gmail")).rejects.toThrow("already on the list");
  await rename("Outlook");
  await my.remove(gmail);

  expect((await my.list()).inUse).toMatchObject([{ tool: "Outlook", assistantName: "Inés" }]);
});

test("a tick is not undone once the same access is listed again", async () => {
  const { my, ines, gmail, letIn } = await givenTools();
  await my.setRevoked({ ...gmail, isRevoked: true });
  const again = await letIn(ines, "Gmail");

  await expect(my.setRevoked({ ...gmail, isRevoked: false })).rejects.toThrow("on the list again");
  expect((await my.list()).inUse).toMatchObject([again]);
});

test("a link must be http or https, and may hold no password", async () => {
  const { my, ines, letIn } = await givenTools();
  const refused = {
    "hunter2.pass": "starts with https://",
    "javascript:alert(1)": "starts with https://",
    "onepassword://open/i?a=1": "starts with https://",
    "https://": "starts with https://",
    "https://hana:hunter2@vault.example.com/": "has a password",
    "https://:hunter2@vault.example.com/": "has a password",
    "https://example.com/login?user=hana&Password=hunter2": "has a password",
    "https://example.com/#/login?pwd=hunter2": "has a password",
    "https://share.1password.com/s#abc": "sharing link",
    "https://vault.bitwarden.com/#/send/abc/def": "sharing link",
    [`https://example.com/${"a".repeat(500)}`]: "at most 500",
  };
  for (const [itemUrl, problem] of Object.entries(refused)) {
    await expect(letIn(ines, "Xero", { itemUrl }), itemUrl).rejects.toMatchObject({
      data: { fields: { itemUrl: expect.stringContaining(problem) } },
    });
  }
  const accepted = [
    "https://start.1password.com/open/i?a=AB&v=cd&i=ef&h=my.1password.com",
    "https://vault.bitwarden.com/#/vault?itemId=1f0c",
    "http://vault:8080/app/passwords/view/7",
  ];
  for (const itemUrl of accepted) await letIn(ines, "Xero", { itemUrl });
  const links = (await my.list()).inUse.flatMap(({ itemUrl }) => itemUrl ?? []);
  expect(links.sort()).toEqual(accepted.sort());
});

test("the list is offered for a successor, even once it is ticked, and is copied once", async () => {
  const { my, ines, june, gmail, place, placement, letIn, goTo } = await givenTools();
  const itemUrl = "https://vault.example.com/items/7";
  const canva = await letIn(ines, "Canva", { itemUrl });
  expect((await my.list()).newcomers).toEqual([]);
  goTo("2027-03-10");
  await place(june, { replacesId: placement.id });
  await my.setRevoked({ ...canva, isRevoked: true });
  expect((await my.list()).newcomers).toMatchObject([{ name: "June", grants: [canva, gmail] }]);

  const copy = { assistantId: june.id, ids: [canva.id] };
  await Promise.all([my.copy(copy), my.copy(copy)]);
  expect(await my.list()).toMatchObject({
    inUse: [{ tool: "Canva", itemUrl, assistantName: "June", sinceOn: "2027-03-10" }],
    newcomers: [],
  });
  await expect(my.copy({ ...copy, assistantId: ines.id })).rejects.toThrow(
    "no longer on this team",
  );
});

test("a client's export holds the list, and erasing the client removes it", async () => {
  const { owner, ines, joy } = await givenTools();
  const placed = await owner.placements.assign({
    clientId: joy.id,
    assistantId: ines.id,
    hoursPerWeek: 2,
  });
  await joy.api.toolAccess.my.add({ tool: "Xero", assistantId: ines.id, sinceOn: "2027-03-01" });
  await owner.placements.end(placed);
  const { records } = await owner.workflows.exportClientData({ id: joy.id });
  expect(records.tool_grants).toMatchObject([{ tool: "Xero" }]);

  await owner.workflows.eraseClient({ id: joy.id });
  expect(await owner.toolAccess.listOfAssistant({ assistantId: ines.id })).toMatchObject([
    { tools: ["Gmail"], isToRevoke: false },
  ]);
});
