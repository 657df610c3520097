import { expect, test } from "vitest";
import { startingSkills } from "~/features/assistants/skills/model";
import { assessments } from "~/features/booking/tables.server";
import { enquiries } from "~/features/clients/tables.server";
import { openBooks } from "~/features/imports/index.server";
import { planRecords } from "~/features/imports/records/plan-records.server";
import { fieldProblems } from "~/platform/api/client";
import { auditEntries } from "~/platform/tables.server";
import { overwrite } from "~/testing/edits";
import { createMatchingAgency, usualBrief } from "~/testing/matching";

const problemsOf = (request) => request.then(() => "accepted", fieldProblems);

/** Ana, an applicant and Hana's search each have Operations and Customer service. */
async function givenSkillsInUse() {
  const agency = await createMatchingAgency();
  const { owner } = agency;
  const skills = ["Operations", "Customer service"];
  const [ana, hana] = [await agency.addSignedInAssistant("Ana"), await agency.addClient("Hana")];
  await overwrite(ana.api.assistants.mine.update, { skills });
  await owner.matching.openSearch({ ...usualBrief, skills, clientId: hana });
  const apply = (more = {}) =>
    agency.api.assistants.applications.submit({
      ...{ name: "Bea Cruz", email: "bea@example.com", bio: "Ten years", skills, region: "us" },
      ...{ timeZone: "America/Chicago", hoursPerWeek: 20, hourlyRate: "22" },
      cv: new File(["%PDF-1.4 %%EOF"], "cv.pdf"),
      ...more,
    });
  await apply({ tools: ["Notion"], languages: ["Spanish"] });
  const search = async () => (await owner.matching.getSearch({ clientId: hana })).open;
  const held = async () => [
    (await ana.api.assistants.mine.get()).skills,
    (await owner.assistants.applications.list({})).items[0].skills,
    (await search()).skills,
  ];
  return { ...agency, ana, hana, apply, search, held };
}

const everywhere = (skills) => [skills, skills, skills];

test("a rename and a new order follow through to profiles, applications, briefs and the API", async () => {
  const { owner, api: visitor, held } = await givenSkillsInUse();
  await owner.skills.rename({ from: "Operations", name: "Back office" });
  expect(await held()).toEqual(everywhere(["Back office", "Customer service"]));

  for (let step = 0; step < 7; step++) {
    await owner.skills.move({ name: "Customer service", direction: "up" });
  }
  expect(await held()).toEqual(everywhere(["Customer service", "Back office"]));
  expect((await visitor.skills.list()).skills.slice(0, 3)).toEqual([
    "Customer service",
    "Executive support",
    "Back office",
  ]);
  for (const skill of ["back office", "Operations"]) {
    expect((await owner.assistants.list({ skill })).items).toMatchObject([{ name: "Ana" }]);
  }
  await expect(owner.skills.rename({ from: "Operations", name: "Admin" })).rejects.toThrow(
    "“Operations” has been renamed or removed.",
  );
});

test("a form that was opened before a rename saves what its user meant", async () => {
  const { owner, ana, apply, held, setNow } = await givenSkillsInUse();
  await owner.skills.rename({ from: "Operations", name: "Back office" });
  await ana.api.assistants.mine.update({
    was: { skills: ["Operations", "Customer service"] },
    changes: { skills: ["Customer service", "Light marketing"] },
  });
  setNow("2027-03-01T23:00:00Z");
  await apply({ email: "cy@example.com", skills: ["Operations"] });
  expect((await held()).slice(0, 2)).toEqual([
    ["Light marketing", "Customer service"],
    ["Back office"],
  ]);
});

test("removing a skill names what it touches, and stops if that has grown", async () => {
  const { ctx, owner, apply, held } = await givenSkillsInUse();
  expect(await owner.skills.findUses({ name: "Operations" })).toEqual({
    assistants: ["Ana"],
    applicants: ["Bea Cruz"],
    searchingClients: ["Hana Weiss"],
    pastSearches: 0,
    total: 3,
  });
  await expect(owner.skills.remove({ name: "Operations", usesSeen: 2 })).rejects.toThrow(
    "now used in more places",
  );

  await owner.skills.remove({ name: "Operations", usesSeen: 3 });
  expect(await held()).toEqual(everywhere(["Customer service"]));
  expect(await ctx.db.select().from(auditEntries)).toContainEqual(
    expect.objectContaining({
      action: "settings.skill_removed",
      details: { name: "Operations", uses: 3, assistants: ["Ana"] },
    }),
  );
  expect(await problemsOf(apply())).toEqual({
    skills: "“Operations” is not on the list of skills. Uncheck it.",
  });
});

test("the holders of a removed skill can be given another, which nobody gets twice", async () => {
  const { owner, held } = await givenSkillsInUse();
  await owner.skills.remove({ name: "Operations", replacement: "Customer service", usesSeen: 3 });
  expect(await held()).toEqual(everywhere(["Customer service"]));
  await owner.skills.add({ name: "Support" });
  await owner.skills.remove({ name: "Customer service", replacement: "Support", usesSeen: 3 });
  expect(await held()).toEqual(everywhere(["Support"]));
});

test("the list refuses a second skill of one name, and keeps its last skill", async () => {
  const { owner } = await createMatchingAgency();
  const taken = { name: "“Operations” is already on the list" };
  expect(await problemsOf(owner.skills.add({ name: " OPERATIONS " }))).toEqual(taken);
  expect(
    await problemsOf(owner.skills.rename({ from: "Light marketing", name: "operations" })),
  ).toEqual(taken);
  for (const { name } of startingSkills.slice(1)) await owner.skills.remove({ name, usesSeen: 0 });
  await expect(owner.skills.remove({ name: "Executive support", usesSeen: 0 })).rejects.toThrow(
    "Keep at least one skill",
  );
});

test("a file and a drafted brief use the owner's list, and the brief has the client's tools", async () => {
  const { ctx, owner, addClient } = await createMatchingAgency();
  await owner.skills.rename({ from: "Calendar and inbox", name: "Diary" });
  await owner.skills.add({ name: "UX/UI" });
  await owner.skills.remove({ name: "Light marketing", usesSeen: 0 });

  const file = `Name,Email,Skills,Software,Languages
Bo Lin,bo@example.com,"ux/ui; inbox / marketing","Figma | figma, Slack",English/Thai`;
  const choices = { columns: {}, answers: {} };
  const { rows } = await planRecords(
    "assistants",
    Buffer.from(file),
    choices,
    await openBooks(ctx),
  );
  expect(rows[0].values).toMatchObject({
    skills: ["Diary", "UX/UI"],
    tools: ["Figma", "Slack"],
    languages: ["English", "Thai"],
    notes: "Skills: marketing",
  });

  const clientId = await addClient("Hana");
  const primaryChallenges = ["My inbox", "Marketing", "Some UX/UI"];
  await owner.clients.update({ id: clientId, primaryChallenges });
  const [{ id }] = await ctx.db
    .insert(enquiries)
    .values({
      clientId,
      kind: "assessment",
      source: "site",
      receivedAt: ctx.clock.now(),
      replyDueAt: ctx.clock.now(),
    })
    .returning();
  await ctx.db.insert(assessments).values({
    ...{ id, token: "t", firstName: "Hana", lastName: "Weiss", email: "hana@example.com" },
    ...{ primaryChallenges, timeZone: "UTC", tools: "mostly notion, and Acuity" },
  });
  expect((await owner.matching.getSearch({ clientId })).brief).toMatchObject({
    skills: ["Diary", "UX/UI"],
    tools: ["Notion", "Acuity"],
    notes: "Tools, in the client’s words: mostly notion, and Acuity",
  });
});

test("a required tool or language is matched in any case, explained, and shown to the client", async () => {
  const { owner, ana, hana, search, shortlist, asClient } = await givenSkillsInUse();
  const required = { tools: ["notion", "Xero", "Slack"], languages: ["ESPANOL"] };
  await overwrite(owner.matching.saveBrief, required, { clientId: hana });
  await overwrite(ana.api.assistants.mine.update, { tools: ["Notion", " NOTION "] });
  expect((await search()).assistants[0].exclusions).toEqual([
    "Not certified",
    "Does not list Xero and Slack among their tools",
    "Does not list ESPANOL among their languages",
  ]);

  const hers = { tools: ["Notion", "xero", "Slack"], languages: ["Español"] };
  await overwrite(owner.assistants.updateProfile, hers, { id: ana.id });
  expect((await search()).assistants[0].exclusions).toEqual(["Not certified"]);
  await shortlist(hana, [ana.id]);
  expect((await asClient(hana).matching.my.get()).candidates).toMatchObject([hers]);
});

test("an applicant's tools reach the profile, and a visitor is suggested only shared ones", async () => {
  const { owner, api: visitor, ana, apply } = await givenSkillsInUse();
  const [{ id }] = (await owner.assistants.applications.list({})).items;
  const { assistantId } = await owner.assistants.applications.accept({ id });
  expect(await owner.assistants.get({ id: assistantId })).toMatchObject({
    tools: ["Notion"],
    languages: ["Spanish"],
  });

  await overwrite(ana.api.assistants.mine.update, { tools: ["Weiss intranet", "Notion"] });
  expect((await owner.skills.list()).tools.slice(0, 2)).toEqual(["Notion", "Weiss intranet"]);
  expect((await visitor.skills.list()).tools.slice(0, 2)).toEqual(["Notion", "Gmail"]);
  const languages = Array.from({ length: 11 }, (_, place) => `Language ${place}`);
  expect(await problemsOf(apply({ languages, tools: ["x".repeat(41)] }))).toEqual({
    tools: `“${"x".repeat(20)}…” is over 40 characters. Put a comma between tools.`,
    languages: "List at most 10 languages",
  });
});
