import { procedureOf } from "../handbook";
import { editFor, kept, rowsIn } from "./row";
import { serving } from "./scenes";

const withProcedure = kept(async () => {
  const given = await serving();
  const { add, edit } = given.hana.api.my.procedures;
  const { id } = await add(procedureOf("Book a flight", "Compare the fares"));
  await edit({ id, changes: { intro: "Aisle seats only" }, was: {} });
  return { ...given, id };
});

type Given = Awaited<ReturnType<typeof withProcedure>>;

function rowsOf(side: "my" | "workspace") {
  const who = ({ hana, owner }: Given) => (side === "my" ? hana.api : owner);
  const onIt = (input: object) => (given: Given) =>
    [who(given), { ...input, id: given.id }] as [ReturnType<typeof who>, object];
  return rowsIn(withProcedure, {
    [`${side}.handbook.saveGoals`]: (given) => [
      who(given),
      { clientId: given.clientId, text: "Open a studio", basedOn: "" },
    ],
    [`${side}.procedures.add`]: (given) => [
      who(given),
      { clientId: given.clientId, ...procedureOf("Book a hotel", "Ask for a quiet room") },
    ],
    [`${side}.procedures.edit`]: async (given) => [
      who(given),
      await editFor(who(given)[side].procedures.edit, { title: "Book a train" }, { id: given.id }),
    ],
    [`${side}.procedures.restoreVersion`]: onIt({ number: 1 }),
    [`${side}.procedures.setArchived`]: onIt({ isArchived: true }),
    [`${side}.procedures.eraseHistory`]: onIt({}),
    [`${side}.procedures.delete`]: onIt({}),
  });
}

export const handbookWrites = [...rowsOf("my"), ...rowsOf("workspace")];
