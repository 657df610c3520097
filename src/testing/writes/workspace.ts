import { editFor, kept, rowsIn, tellsAgain } from "./row";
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
  "workspace.tasks.edit": async ({ owner, id }) => [
    owner,
    await editFor(
      owner.workspace.tasks.edit,
      { title: "Book the train", dueOn: "2027-03-09" },
      { id },
    ),
  ],
  "workspace.tasks.setDone": ({ ines, id }) => [ines.api, { id, isDone: true }],
  "workspace.tasks.delete": ({ owner, id }) => [owner, { id }],
  "my.handbook.save": ({ hana }) => [hana.api, page],
  "my.tasks.add": tellsAgain(({ hana }) => [hana.api, { title: "Book the hotel" }]),
  "my.tasks.edit": async ({ hana, id }) => [
    hana.api,
    await editFor(hana.api.my.tasks.edit, { title: "Book the train", dueOn: "2027-03-09" }, { id }),
  ],
  "my.tasks.setDone": ({ hana, id }) => [hana.api, { id, isDone: true }],
  "my.tasks.delete": ({ hana, id }) => [hana.api, { id }],
});
