import { expect, test } from "vitest";
import { TEST_PASSWORD } from "~/testing/agency";
import { givenSmallAgency } from "~/testing/my-page";

async function givenApplicant(email = "ines@example.com") {
  const given = await givenSmallAgency();
  const { applications } = given.owner.assistants;
  await given.agency.api.assistants.applications.submit({
    name: "Ines M",
    email: email.toUpperCase(),
    bio: "Back from a year abroad",
    skills: ["Operations"],
    timeZone: "America/Chicago",
    region: "us",
    hoursPerWeek: 20,
    hourlyRate: "22",
    cv: new File(["%PDF-1.4 %%EOF"], "cv.pdf"),
  });
  const [{ id }] = (await applications.list({})).items;
  return {
    ...given,
    id,
    read: () => applications.get({ id }),
    accept: (more = {}) => applications.accept({ id, hourlyRate: "25", ...more }),
    deactivate: (id) => given.owner.assistants.setStatus({ id, status: "inactive" }),
  };
}

test("a former assistant's application reactivates the record, with its certificate and sign-in but no client", async () => {
  const { agency, owner, hana, ines, id, read, accept, deactivate, mailsTo } =
    await givenApplicant();
  await owner.training.grantCertificate({ assistantId: ines.id });
  await owner.assistants.setPayRate({ id: ines.id, startsOn: "2027-03-01", hourlyRate: "20" });
  await owner.placements.assign({
    clientId: hana.id,
    assistantId: ines.id,
    hoursPerWeek: 5,
  });
  agency.setNow("2027-03-10T15:00:00Z");
  await deactivate(ines.id);
  agency.setNow("2027-06-01T15:00:00Z");

  expect((await read()).formerAssistant).toMatchObject({ id: ines.id, name: "Inés" });
  await expect(accept()).rejects.toThrow("belongs to someone who was deactivated");
  expect(await accept({ reactivates: true })).toMatchObject({ assistantId: ines.id, url: null });

  expect(await owner.assistants.get({ id: ines.id })).toMatchObject({
    ...{ name: "Inés", status: "available", isCertified: true, activeClients: 0 },
    ...{ bio: "Back from a year abroad", hoursPerWeek: 20, applicationId: id },
    payRates: [{ centsPerHour: 2500, isInForce: true }, { centsPerHour: 2000 }],
  });
  expect((await mailsTo("ines@example.com")).at(-1).subject).toBe("Welcome back to Alongside");
  const browser = await agency.visitor().signIn("ines@example.com", TEST_PASSWORD);
  expect(await browser.rpc.placements.listMyClients()).toEqual([]);
  expect(await owner.placements.listOfAssistant({ assistantId: ines.id })).toMatchObject([
    { status: "ended" },
  ]);
});

test("one who never chose a password is invited again, and trains if not certified", async () => {
  const { owner, accept, deactivate } = await givenApplicant("bea@example.com");
  const { assistantId: id } = await owner.assistants.invite({
    name: "Bea",
    email: "bea@example.com",
  });
  await deactivate(id);

  expect((await accept({ reactivates: true })).url).toContain("/invitation?token=");
  expect(await owner.assistants.get({ id })).toMatchObject({ status: "training" });
});

test.each(["ines@example.com", "maren@example.com", "stranger@example.com"])(
  "an application from %s, who is no former assistant, reactivates nothing",
  async (email) => {
    const { read, accept } = await givenApplicant(email);
    await expect(accept({ reactivates: true })).rejects.toThrow("no longer belongs to a former");
    expect(await read()).toMatchObject({ status: "applied", formerAssistant: null });
  },
);
