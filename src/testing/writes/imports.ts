import { setUpMovingIn, smallAgency } from "../moving-in";
import { kept, rowsIn } from "./row";

const fileOf = (text: string) => new File([text], "old-books.csv");

const movedIn = kept(() => setUpMovingIn(["clients", "assistants", "agreements"]));

export const importsWrites = rowsIn(movedIn, {
  "imports.importClients": ({ api }) => [
    api,
    { file: fileOf("Name,Email\nEve Ray,eve@example.com") },
  ],
  "imports.importRecords": ({ api }) => [api, { kind: "time", file: fileOf(smallAgency.time) }],
  "imports.undo": async ({ api, run }) => [api, { id: (await run("time", smallAgency.time)).id }],
  "movingIn.billByInvoice": async (given) => [given.api, { clientId: await given.idOf("Cy Moss") }],
});
