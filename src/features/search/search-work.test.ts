import { expect, test } from "vitest";
import { givenWorkspace } from "~/testing/workspace";

async function givenTalk() {
  const given = await givenWorkspace();
  const { id } = await given.my.tasks.add({ title: "Book Zürich", details: "100% refundable" });
  await given.anas.threads.post({ threadId: id, text: "The Zurich hotel is full" });
  await given.anas.threads.post({ threadId: id, text: "Zurich again?", isPrivate: true });
  return given;
}

const labelsOf = async (search, input) => (await search(input)).map(({ label }) => label);

test("a search finds tasks and messages by any spelling, and private notes only for staff", async () => {
  const { hana, ana, owner, clientId, addColleague } = await givenTalk();
  const shared = ["To do", "Message from Ana"];
  expect(await labelsOf(hana.search.my, { q: "zurich" })).toEqual(shared);
  expect(await labelsOf((await addColleague()).api.search.my, { q: "ZÜRICH" })).toEqual(shared);
  expect(await labelsOf(hana.search.my, { q: "0% book" })).toEqual(["To do"]);
  expect(await labelsOf(hana.search.my, { q: "%%" })).toEqual([]);

  const all = ["To do", "Private note from Ana", "Message from Ana"];
  expect(await labelsOf(ana.api.search.workspace, { q: "zurich" })).toEqual(all);
  expect(await labelsOf(owner.search.workspace, { clientId, q: "zurich" })).toEqual(all);
});

test("an assistant finds a client's work only while placed or covering", async () => {
  const { ana, bea, clientId, cover, absence, goTo } = await givenTalk();
  await cover(await absence(ana, "2027-03-08", "2027-03-09"), bea);
  const found = [];
  for (const date of ["2027-03-07", "2027-03-08", "2027-03-10"]) {
    await goTo(date);
    found.push((await bea.api.search.workspace({ q: "zurich" })).length);
  }
  expect(found).toEqual([0, 3, 0]);
  await expect(bea.api.search.workspace({ clientId, q: "zurich" })).rejects.toThrow("not found");
});
