import { sendPeriodReports } from "~/features/reports/periods/send-periods.server";
import { editFor, first, kept, rowsIn } from "./row";
import { serving } from "./scenes";

const startsOn = "2027-03-01";

/** Inés has sent Hana one report, and has logged more time since. */
const reporting = kept(async () => {
  const given = await serving();
  const { hours, reports } = given.ines.api;
  const log = () => hours.entries.add({ work: given.clientId, workedOn: startsOn, duration: "1" });
  const draft = async () => first((await reports.listDue()).drafts);
  await log();
  const { id } = await reports.send(await draft());
  await log();
  return { ...given, id, version: (await draft()).version };
});

export const reportsWrites = rowsIn(reporting, {
  "reports.send": ({ ines, clientId, version }) => [ines.api, { clientId, version, line: "Done" }],
  "reports.editLine": async ({ ines: { api }, id }) => [
    api,
    await editFor(api.reports.editLine, { line: "All done" }, { id }),
  ],
  "reports.saveNote": async ({ ines: { api }, clientId }) => [
    api,
    await editFor(api.reports.saveNote, { text: "A calm month" }, { clientId, startsOn }),
  ],
  "reports.my.markDailySeen": ({ hana, id }) => [hana.api, { id }],
  async "reports.my.markPeriodSeen"({ agency, hana }) {
    agency.setNow("2027-04-03T12:00:00Z");
    await sendPeriodReports(agency.ctx);
    return [hana.api, { startsOn }];
  },
});
