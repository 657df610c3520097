import { expect, onTestFinished, test } from "vitest";
import { openInstallation } from "~/server/installation.server";
import { emptyMachine } from "~/testing/backups";
import { isCurrentOn } from "../scopes.server";
import { settleTeams } from "../team/settle-team.server";
import { sql } from "drizzle-orm";

/*
 * The released version made the backup on March 1, 2027. Hana has Ana, for whom Cleo stands in from
 * March 8 to 12, and Bea takes over on March 20. Joy has Bea, is paused from March 3 to 9, and renews
 * for 11 hours a week from April. Noor still has Dora, who is inactive.
 */
const backup = new URL("../../../testing/released/8884c35-placements.backup", import.meta.url);

test("placements of the released version keep their days, and the first sweep tells only of what was wrong", async () => {
  const machine = await emptyMachine();
  await machine.restore(backup.pathname);
  const { config, database, clock } = machine;
  const { ctx } = await openInstallation({ config, database, clock, runsJobs: false });
  onTestFinished(() => ctx.jobs.stop());
  const lines = async (query) => (await ctx.db.execute(query)).rows.map(({ line }) => line).sort();
  const workOn = (day) =>
    lines(sql`select first_name || ': ' || users.name as line from placements
      join clients on clients.id = client_id join assistants on assistants.id = assistant_id
      join users on users.id = user_id where ${isCurrentOn(day)} and first_name <> 'Noor'`);
  const days = () =>
    Promise.all(["03-02", "03-09", "03-10", "03-20"].map((day) => workOn(`2027-${day}`)));
  const expected = [
    ["Hana: Ana", "Joy: Bea"],
    ["Hana: Ana", "Hana: Cleo"],
    ["Hana: Ana", "Hana: Cleo", "Joy: Bea"],
    ["Hana: Bea", "Joy: Bea"],
  ];
  expect(await days()).toEqual(expected);

  await ctx.db.execute(sql`delete from notifications`);
  await settleTeams(ctx);
  expect(await days()).toEqual(expected);
  expect(await lines(sql`select subject as line from outbox`)).toEqual([
    "Dora no longer works with you",
  ]);
  expect(await lines(sql`select message as line from notifications`)).toEqual([
    "With Joy Weiss, you now have 9 hours a week, then 11 from Apr 1, 2027.",
  ]);
});
