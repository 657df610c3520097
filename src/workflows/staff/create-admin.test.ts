import { expect, test } from "vitest";
import { issueFirstAdminLink } from "~/features/accounts/index.server";
import { users } from "~/features/accounts/tables.server";
import { createTestAgency, TEST_PASSWORD } from "~/testing/agency";

const maren = {
  name: "Maren Holt",
  email: "maren@example.com",
  password: TEST_PASSWORD,
  timeZone: "Europe/London",
};

async function newInstallation() {
  const agency = await createTestAgency();
  const token = new URL(await issueFirstAdminLink(agency.ctx)).searchParams.get("token");
  return {
    ...agency,
    token,
    create: (form) => agency.api.workflows.createFirstAdmin({ ...maren, token, ...form }),
  };
}

test("the first admin becomes the host, on weekdays 9 to 5 in the zone that she chose", async () => {
  const { api, ctx, create, visitor } = await newInstallation();

  await create();

  const caller = await visitor().signIn(maren.email, maren.password);
  expect((await caller.json("GET", "/api/v1/availability")).body).toMatchObject({
    timeZone: "Europe/London",
    weekly: [1, 2, 3, 4, 5].map((day) => ({ day, from: "09:00", to: "17:00" })),
  });
  expect(await api.booking.availability.getBookingRange()).toMatchObject({
    hostName: "Maren Holt",
    firstStart: new Date("2027-03-02T09:00:00Z"),
  });
  expect(await issueFirstAdminLink(ctx)).toBeNull();
});

test("the link works once, even for two who use it together", async () => {
  const { ctx, create } = await newInstallation();

  const outcomes = await Promise.allSettled([create(), create({ email: "eve@example.com" })]);

  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await ctx.db.$count(users)).toBe(1);
});

test("a wrong token or a short password spends nothing, and the link lapses after a day", async () => {
  const { api, advance, create, token } = await newInstallation();

  await expect(create({ token: "a-guess" })).rejects.toMatchObject({ status: 404 });
  await expect(create({ password: "short" })).rejects.toMatchObject({ status: 400 });
  expect(await api.accounts.isFirstAdminLinkValid({ token })).toBe(true);

  advance(24 * 3_600_000);
  await expect(create()).rejects.toMatchObject({ status: 404 });
});

test("creating an admin by command withdraws the link", async () => {
  const { addAdmin, create } = await newInstallation();

  await addAdmin("Ada Park", "ada@example.com");

  await expect(create()).rejects.toMatchObject({ status: 404 });
});
