import { expect, test, vi } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { addHistory } from "../../bench/agency/add-history";
import { screensOf } from "../../bench/support/screens";
import { seedClients } from "./sample/seed-clients.server";

async function countQueries(clients) {
  const agency = await createTestAgency();
  const { api } = await agency.addAdmin();
  await seedClients(agency.ctx, clients);
  await addHistory(agency.database, agency.ctx.clock.now());

  // A search takes one query more when the newest rows hold too few matches, whatever the size.
  const { search, ...screens } = await screensOf(api, "2027-03-01");
  const logQuery = vi.spyOn(agency.ctx.db.session.logger, "logQuery");
  const counts = {};
  for (const { name, open } of Object.values(screens).flat()) {
    logQuery.mockClear();
    await Promise.all(open(api));
    counts[name] = logQuery.mock.calls.length;
  }
  logQuery.mockRestore();
  return { counts, assistants: (await api.assistants.list({})).items.length };
}

test("no list, dashboard or report takes more queries for a larger agency", async () => {
  const small = await countQueries(350);
  const large = await countQueries(1400);

  expect([small.assistants, large.assistants]).toEqual([1, 4]);
  expect(Math.min(...Object.values(small.counts))).toBeGreaterThan(0);
  expect(large.counts).toEqual(small.counts);
}, 120_000);
