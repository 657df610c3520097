import { kept, rowsIn, tellsAgain } from "./row";
import { serving } from "./scenes";

const page = { part: "body", text: "Aisle seats only", basedOn: "" };

const withTask = kept(async () => {
  const given = await serving();
  return { ...given, ...(await given.hana.api.my.tasks.add({ title: "Book the flight" })) };
});

export const workspaceWrites = rowsIn(withTask, {
  "workspace.handbook.save": ({ ines, clientId }) => [ines.api, { ...page, clientId }],
  "workspace.tasks.add": tellsAgain(({ owner, clientId, ines }) => [
    owner,
    { clientId, title: "Book the hotel", assistantId: ines.id },
  ]),
  "workspace.tasks.edit": ({ owner, id, ines }) => [
    owner,
    { id, title: "Book the train", assistantId: ines.id },
  ],
  "workspace.tasks.setDone": ({ ines, id }) => [ines.api, { id, isDone: true }],
  "workspace.tasks.delete": ({ owner, id }) => [owner, { id }],
  "my.handbook.save": ({ hana }) => [hana.api, page],
  "my.tasks.add": tellsAgain(({ hana }) => [hana.api, { title: "Book the hotel" }]),
  "my.tasks.edit": ({ hana, id }) => [hana.api, { id, title: "Book the train" }],
  "my.tasks.setDone": ({ hana, id }) => [hana.api, { id, isDone: true }],
  "my.tasks.delete": ({ hana, id }) => [hana.api, { id }],
});
