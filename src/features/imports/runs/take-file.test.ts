import { expect, test } from "vitest";
import { setUpMovingIn, smallAgency } from "~/testing/moving-in";
import { importKinds } from "../model";
import { importBatches, imports } from "../tables.server";
import { runImports } from "./run-imports.server";
import { previewFile } from "./take-file.server";

/** Michał, as a Central European spreadsheet saves the name. */
const NAME = "Micha\xb3";

const files = {
  clients: `Name,Email\n${NAME} Bor,bor@example.com`,
  assistants: `Name,Email\n${NAME} Lis,lis@example.com`,
  agreements: `Client,Hours a Month,Price,Start,Paid Up To,Pays By,Plan\nbor@example.com,40,1500,2027-03-01,2027-03-31,Invoice,${NAME}`,
  time: `Date,Assistant,Client,Duration,Note\n2027-03-02,${NAME} Lis,${NAME} Bor,1:00,For ${NAME}`,
};

test("every kind of file is previewed and imported in the encoding that the owner chose", async () => {
  const { agency, api, rows } = await setUpMovingIn();

  for (const kind of importKinds) {
    const file = new File([Buffer.from(files[kind], "latin1")], "old.csv");
    const preview = (answers) =>
      kind === "clients"
        ? api.imports.previewClients({ file, answers })
        : api.imports.previewRecords({ kind, file, answers });
    expect((await preview({})).text?.lines[1]).toContain("Micha³");

    const answers = { encoding: "windows-1250" };
    expect((await preview(answers)).text?.lines[1]).toContain("Michał");
    await (kind === "clients"
      ? api.imports.importClients({ file, answers })
      : api.imports.importRecords({ kind, file, answers }));
    await runImports(agency.ctx);
  }

  expect(
    await rows(`select first_name from clients union all select name from users where email like 'lis@%'
      union all select plan_name from agreement_terms union all select note from time_entries`),
  ).toEqual([["Michał"], ["Michał Lis"], ["Michał"], ["For Michał"]]);
});

test("a lookup that fails ends its preview, and the next preview works", async () => {
  const { ctx } = await setUpMovingIn();
  const upload = { file: new File([smallAgency.clients], "old.csv"), columns: {}, answers: {} };
  const db = Object.create(ctx.db, {
    execute: { value: () => Promise.reject(new Error("The connection dropped")) },
  });

  await expect(previewFile({ ...ctx, db }, "clients", upload)).rejects.toThrow("dropped");
  expect((await previewFile(ctx, "clients", upload)).counts.created).toBe(3);
});

test("rows that version 0.1.0 left waiting are written, in its larger batches", async () => {
  const { agency, api, ctx } = await setUpMovingIn();
  const [{ id }] = await ctx.db
    .insert(imports)
    .values({
      kind: "clients",
      fileName: "old.csv",
      headers: [],
      status: "running",
      total: 250,
      startedAt: ctx.clock.now(),
    })
    .returning();
  const waiting = Array.from({ length: 250 }, (_, at) => ({
    id: crypto.randomUUID(),
    firstName: "Ida",
    email: `ida${at}@example.com`,
    createdAt: "2026-11-02T17:00:00.000Z",
    notes: ["From the fair"],
  }));
  await ctx.db
    .insert(importBatches)
    .values({ importId: id, position: 0, rows: JSON.stringify(waiting) });

  await runImports(agency.ctx);
  expect(await api.imports.get({ id })).toMatchObject({ status: "done", created: 250 });
});
