import { createMatchingAgency, usualBrief, usualTestTask } from "../matching";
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

const tested = kept(async () => {
  const given = await searching();
  const { agency, owner, clientId } = given;
  const { api: bea, id: beaId } = await agency.addSignedInAssistant("Bea");
  await owner.matching.testTasks.send({ ...usualTestTask, clientId, assistantIds: [beaId] });
  return { ...given, bea, id: first(await bea.matching.testTasks.mine.list()).id };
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
    "matching.testTasks.send": ({ owner, clientId, assistantId }) => [
      owner,
      { ...usualTestTask, clientId, assistantIds: [assistantId] },
    ],
    "matching.sendShortlist": ({ owner, clientId, assistantId }) => [
      owner,
      { clientId, candidates: [{ assistantId, why: "Calm and quick" }] },
    ],
  }),
  ...rowsIn(tested, {
    "matching.testTasks.edit": async ({ owner, id }) => [
      owner,
      await editFor(owner.matching.testTasks.edit, { dueOn: "2027-03-05" }, { id }),
    ],
    "matching.testTasks.score": async ({ owner, id }) => [
      owner,
      await editFor(owner.matching.testTasks.score, { score: 4 }, { id }),
    ],
    "matching.testTasks.withdraw": ({ owner, id }) => [owner, { id }],
    "matching.testTasks.mine.saveAnswer": ({ bea, id }) => [
      bea,
      { id, changes: { answer: "Sorted" }, was: {} },
    ],
    "matching.testTasks.mine.attach": ({ bea, id }) => [
      bea,
      { id, file: new File(["Sorted"], "inbox.txt") },
    ],
    "matching.testTasks.mine.removeFile": async ({ bea, id }) => {
      const { mine } = bea.matching.testTasks;
      await mine.attach({ id, file: new File(["Sorted"], "inbox.txt") });
      return [bea, { id: first((await mine.get({ id })).files).id }];
    },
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
