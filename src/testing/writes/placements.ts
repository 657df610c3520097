import { checkInsJobs } from "~/features/placements/check-ins/jobs.server";
import { checkIns } from "~/features/placements/check-ins/tables.server";
import { kept, rowOf, rowsIn, tellsAgain } from "./row";
import { office, serving } from "./scenes";

/** Hana has been asked to rate Inés. */
const asked = kept(async () => {
  const given = await serving();
  given.agency.setNow("2027-04-05T15:00:00Z");
  for (const job of checkInsJobs) await job.run(given.agency.ctx);
  return { ...given, id: (await rowOf(given.agency, checkIns)).id };
});

/** Inés will be away, and June is free. */
const absent = kept(async () => {
  const given = await serving();
  const { owner, ines, placementId } = given;
  const june = await given.addAssistant("June");
  await owner.assistants.setStatus({ id: june.id, status: "available" });
  const { id } = await ines.api.assistants.timeOff.request({
    startsOn: "2027-03-15",
    endsOn: "2027-03-19",
  });
  await owner.assistants.timeOff.decide({ id, status: "approved" });
  return { ...given, june, gap: { timeOffId: id, placementId } };
});

export const placementsWrites = [
  ...rowsIn(office, {
    "placements.assign": ({ owner, clientId, ines }) => [
      owner,
      { clientId, assistantId: ines.id, hoursPerWeek: 9 },
    ],
  }),
  ...rowsIn(serving, {
    "placements.end": ({ owner, placementId }) => [owner, { id: placementId }],
    "checkIns.record": tellsAgain(({ owner, clientId, placementId }) => [
      owner,
      { clientId, placementId, score: 2 },
    ]),
    "checkIns.markFollowedUp": async ({ owner, clientId, placementId }) => [
      owner,
      await owner.checkIns.record({ clientId, placementId, score: 2 }),
    ],
  }),
  ...rowsIn(asked, {
    "checkIns.my.answer": ({ hana, id }) => [hana.api, { id, score: 2 }],
    "checkIns.answerByLink": async ({ visitor, hana, mailsTo }) => {
      const mail = (await mailsTo(hana.email)).at(-1);
      return [visitor, { token: /check-in\/([\w-]+)/.exec(mail?.text ?? "")?.[1], score: 2 }];
    },
  }),
  ...rowsIn(absent, {
    "placements.makeLead": async ({ owner, clientId, june }) => [
      owner,
      await owner.placements.assign({ clientId, assistantId: june.id, hoursPerWeek: 4 }),
    ],
    "cover.giveStandIn": ({ owner, gap, june }) => [
      owner,
      { ...gap, assistantId: june.id, hoursPerWeek: 9 },
    ],
    "cover.doWithout": ({ owner, gap }) => [owner, gap],
  }),
];
