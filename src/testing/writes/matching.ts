import { createMatchingAgency, usualBrief } from "../matching";
import { editFor, first, kept, rowsIn } from "./row";

const name = "Hana Weiss";

const searching = kept(async () => {
  const agency = await createMatchingAgency();
  const [clientId, assistantId] = [
    await agency.addClient("Hana"),
    await agency.addAssistant("Ana"),
  ];
  await agency.owner.matching.openSearch({ ...usualBrief, clientId });
  const both = { clientId, assistantId };
  return { ...both, both, agency, owner: agency.owner, hana: agency.asClient(clientId) };
});

const shortlisted = kept(async () => {
  const given = await searching();
  await given.agency.shortlist(given.clientId, [given.assistantId]);
  return given;
});

const offered = kept(async () => {
  const given = await shortlisted();
  await given.owner.matching.choose(given.both);
  return { ...given, offerId: await given.agency.offer(given.clientId, "2027-03-11") };
});

const started = kept(async () => {
  const given = await offered();
  const { agency, owner, clientId, offerId } = given;
  await owner.matching.acceptOffer({ clientId, offerId, name });
  await agency.goTo("2027-03-12");
  return given;
});

export const matchingWrites = [
  ...rowsIn(searching, {
    "matching.openSearch": async ({ agency, owner }) => [
      owner,
      { ...usualBrief, clientId: await agency.addClient("Joy") },
    ],
    "matching.saveBrief": async ({ owner, clientId }) => [
      owner,
      await editFor(owner.matching.saveBrief, { hoursPerMonth: 60 }, { clientId }),
    ],
    "matching.closeSearch": ({ owner, clientId }) => [owner, { clientId }],
    "matching.recordTest": async ({ owner, both }) => [
      owner,
      await editFor(owner.matching.recordTest, { task: "Sort an inbox", score: 4 }, both),
    ],
    "matching.sendShortlist": ({ owner, clientId, assistantId }) => [
      owner,
      { clientId, candidates: [{ assistantId, why: "Calm and quick" }] },
    ],
  }),
  ...rowsIn(shortlisted, {
    "matching.extendHolds": ({ owner, clientId }) => [
      owner,
      { clientId, holdsUntil: "2027-03-20" },
    ],
    "matching.choose": ({ owner, both }) => [owner, both],
    "matching.askForInterview": ({ owner, both }) => [owner, both],
    "matching.declineAll": ({ owner, clientId }) => [owner, { clientId, reason: "Wrong hours" }],
    "matching.my.choose": ({ hana, assistantId }) => [hana, { assistantId }],
    "matching.my.askForInterview": ({ hana, assistantId }) => [hana, { assistantId }],
    "matching.my.declineAll": ({ hana }) => [hana, { reason: "Wrong hours" }],
  }),
  ...rowsIn(offered, {
    "matching.acceptOffer": ({ owner, clientId, offerId }) => [owner, { clientId, offerId, name }],
    "matching.my.acceptOffer": ({ hana, offerId }) => [hana, { offerId, name }],
    "matching.moveStart": async ({ owner, clientId, offerId }) => {
      await owner.matching.acceptOffer({ clientId, offerId, name });
      return [owner, { clientId, startsOn: "2027-03-15" }];
    },
  }),
  ...rowsIn(started, {
    "matching.askForReplacement": ({ owner, both }) => [owner, { ...both, reason: "A poor fit" }],
    "matching.my.askForReplacement": ({ hana }) => [hana, { reason: "A poor fit" }],
    "matching.onboarding.setDone": async ({ owner, clientId }) => {
      const { steps } = first(await owner.matching.onboarding.ofClient({ clientId }));
      return [owner, { id: first(steps).id, isDone: true }];
    },
  }),
];
