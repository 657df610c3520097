import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { clientSorts } from "./model";

async function crm() {
  const agency = await createTestAgency();
  const { api, userId } = await agency.addAdmin();
  const add = async (firstName, more = {}) => (await api.clients.add({ firstName, ...more })).id;
  return { agency, api, userId, add };
}
const names = (people) => people.map((person) => person.firstName);

test("the list and the global search ignore order, accents and a phone's spelling", async () => {
  const { api, add } = await crm();
  const id = await add("Maren", { lastName: "Holt", phone: "415.555.0132" });
  await add("Søren", { businessName: "100% Wool_Co" });
  await add("Pia", { businessName: "1000 Woolaco" });
  await api.clients.addNote({ id, description: "Met Zoë at the café" });

  const cases = {
    Maren: ["maren holt", "holt maren", "555-0132", "+1 (415) 555 0132", "holt 555-0132", "ho"],
    Søren: ["soren", "100%", "l_c"],
  };
  for (const [name, terms] of Object.entries(cases)) {
    for (const q of terms) {
      expect(names((await api.clients.list({ q })).items), q).toEqual([name]);
      expect(names((await api.search.everything({ q })).clients), q).toEqual([name]);
    }
  }
  expect((await api.search.everything({ q: "cafe zoe" })).activities).toMatchObject([
    { clientId: id },
  ]);
});

test("one address is one client, and a number is stored one way", async () => {
  const { api, add } = await crm();
  const id = await add("Nora", { email: "Nora@Example.com", phone: "(415) 555-0132" });
  await expect(add("Nora", { email: "nora@example.com" })).rejects.toMatchObject({ status: 409 });
  expect(await api.clients.get({ id })).toMatchObject({ phone: "+14155550132" });
});

test("every order pages through each client once, and a bad cursor is refused", async () => {
  const { api, add } = await crm();
  for (let n = 0; n < 52; n++) await add(`Client ${n % 7}`);
  for (const sort of clientSorts) {
    const first = await api.clients.list({ sort });
    const second = await api.clients.list({ sort, cursor: first.nextCursor });
    expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size, sort).toBe(52);
  }
  await expect(api.clients.list({ cursor: "x" })).rejects.toMatchObject({ status: 400 });
});

test("a card dropped between two others stays there", async () => {
  const { api, add } = await crm();
  for (const name of ["Ada", "Bea"]) await add(name);
  const id = await add("Cleo", { stage: "active" });
  const [top, bottom] = (await api.clients.board({}))[0].cards;
  await api.clients.moveCard({ id, stage: "lead", belowId: top.id });
  expect(names((await api.clients.board({}))[0].cards)).toEqual([
    top.firstName,
    "Cleo",
    bottom.firstName,
  ]);
});

test("a second save of the same notes is refused, and the first stands", async () => {
  const { api, add } = await crm();
  const id = await add("Ada");
  const save = (notes) => api.clients.saveInternalNotes({ id, text: notes, basedOn: "" });
  await save("First");
  await expect(save("Second")).rejects.toMatchObject({ status: 409 });
  expect((await api.clients.get({ id })).internalNotes).toBe("First");
});

test("a selection is churned and archived, and one who books again comes back", async () => {
  const { agency, api, add, userId } = await crm();
  const ada = { firstName: "Ada", lastName: "Quill", email: "ada@example.com" };
  const ids = [await add("Ada", ada), await add("Bea")];
  await api.clients.followUps.add({
    clientId: ids[0],
    title: "Call",
    dueOn: "2027-03-03",
    ownerId: userId,
  });
  await api.clients.changeMany({ ids, stage: "churned", churnReason: "Cost", isArchived: true });
  expect((await api.clients.list({})).total).toBe(0);
  expect((await api.clients.get({ id: ids[1] })).churnReason).toBe("Cost");

  await agency.visitor().json("POST", "/api/v1/bookings", { ...ada, timeZone: "UTC" });
  const filter = { assistant: "none", from: "2027-03-01", to: "2027-03-01" };
  expect((await api.clients.list(filter)).items).toMatchObject([
    { firstName: "Ada", nextFollowUpOn: "2027-03-03" },
  ]);
});
