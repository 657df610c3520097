import { expect, test } from "vitest";
import { createAgencyWithHana } from "~/testing/agreements";

const cursorOf = (...values) => Buffer.from(JSON.stringify(values)).toString("base64url");
const ID = "00000000-0000-4000-8000-000000000000";

test("every list takes a cursor of its own order, and refuses any other by name", async () => {
  const { owner, clientId } = await createAgencyWithHana();
  const byInstant = cursorOf("2027-03-01T12:00:00+00:00", ID);
  const byDate = cursorOf("2027-03-01", ID);
  const days = { from: "2027-03-01", to: "2027-03-31" };
  const lists = [
    [owner.clients.list, {}, byInstant],
    [owner.clients.list, { sort: "stage" }, cursorOf("1", "2027-03-01T12:00:00+00:00", ID)],
    [owner.clients.listActivities, { clientId }, cursorOf("2027-03-01T12:00:00+00:00", "7")],
    [owner.booking.assessments.list, {}, byInstant],
    [owner.assistants.applications.list, {}, byInstant],
    [owner.billing.listInvoices, {}, byInstant],
    [owner.billing.listPayments, {}, byDate],
    [owner.hours.report.list, days, byDate],
    [owner.pay.listRuns, {}, cursorOf("2027-03-01")],
    [owner.settings.listOutbox, {}, cursorOf("7")],
  ];
  const wrong = ["x", cursorOf("0000-01-01", ID), cursorOf("2027-02-30"), cursorOf("9".repeat(30))];

  for (const [list, input, own] of lists) {
    expect(await list({ ...input, cursor: own })).toMatchObject({ nextCursor: null });
    for (const cursor of wrong) {
      await expect(list({ ...input, cursor })).rejects.toMatchObject({
        data: { fields: { cursor: "Use the nextCursor of an earlier reply" } },
      });
    }
  }
});
