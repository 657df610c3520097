import { editFor, kept, rowsIn } from "./row";
import { serving } from "./scenes";

const withTool = kept(async () => {
  const given = await serving();
  const { owner, hana, ines, clientId } = given;
  const june = await given.addAssistant("June");
  await owner.placements.assign({ clientId, assistantId: june.id, hoursPerWeek: 2 });
  const grant = { tool: "Gmail", assistantId: ines.id, sinceOn: "2027-03-01" };
  const { id } = await hana.api.toolAccess.my.add(grant);
  const copy = { assistantId: june.id, ids: [id] };
  return { ...given, id, copy, another: { ...grant, tool: "Canva" } };
});

const renamed = { tool: "Outlook" };

export const toolAccessWrites = rowsIn(withTool, {
  "toolAccess.add": ({ ines, clientId, another }) => [ines.api, { ...another, clientId }],
  "toolAccess.copy": ({ owner, clientId, copy }) => [owner, { ...copy, clientId }],
  "toolAccess.edit": async ({ owner, id }) => [
    owner,
    await editFor(owner.toolAccess.edit, renamed, { id }),
  ],
  "toolAccess.setRevoked": ({ owner, id }) => [owner, { id, isRevoked: true }],
  "toolAccess.remove": ({ owner, id }) => [owner, { id }],
  "toolAccess.my.add": ({ hana, another }) => [hana.api, another],
  "toolAccess.my.copy": ({ hana, copy }) => [hana.api, copy],
  "toolAccess.my.edit": async ({ hana, id }) => [
    hana.api,
    await editFor(hana.api.toolAccess.my.edit, renamed, { id }),
  ],
  "toolAccess.my.setRevoked": ({ hana, id }) => [hana.api, { id, isRevoked: true }],
  "toolAccess.my.remove": ({ hana, id }) => [hana.api, { id }],
});
