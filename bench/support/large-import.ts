import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { isBusy } from "~/features/imports/model";
import { csvLines } from "~/platform/write-csv";
import type { Api } from "~/server/router.server";
import { workbook } from "~/testing/workbook";

const LARGE_ROWS = 100_000;

const headers = ["First Name", "Last Name", "Business", "Phone", "Email", "Stage", "First Contact"];
const firstNames = ["Ada", "Bo", "Chloé", "Dana", "Emeka", "Farah", "Gus", "Hana", "Iris", "Søren"];
const stages = ["Lead", "Call booked", "Active", "Former client"];

/** Four texts in each row are found in no other, so a workbook's shared strings save it little. */
function people() {
  return Array.from({ length: LARGE_ROWS }, (_, at) => {
    const tag = at.toString(36);
    return [
      firstNames[at % firstNames.length] ?? "",
      `Holt-${tag}`,
      `Studio ${tag} & Partners`,
      `(${200 + Math.floor(at / 200)}) 555-0${100 + (at % 200)}`,
      `founder.${tag}@example.com`,
      stages[at % stages.length] ?? "",
      new Date(Date.UTC(2024, 0, 1 + (at % 700))),
    ];
  });
}

/** 100,000 new clients. Making it takes seconds, so do that before anything is timed. */
export function largeClientFile(format: "xlsx" | "csv"): File {
  const rows = [headers, ...people()];
  const asText = (cell: string | Date) =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : cell;
  const content =
    format === "xlsx"
      ? new Uint8Array(workbook({ Clients: rows }))
      : csvLines(rows.map((cells) => cells.map(asText)));
  return new File([content], `clients.${format}`);
}

/** Uploads it as the owner's browser does. The agency must not have these clients yet. */
export async function previewLargeFile(api: Api, file: File): Promise<void> {
  const { counts } = await api.imports.previewClients({ file });
  assert.equal(counts.created, LARGE_ROWS);
}

/** Uploads it, and waits until the last client is written. */
export async function importLargeFile(api: Api, file: File): Promise<void> {
  const { id } = await api.imports.importClients({ file });
  let run = await api.imports.get({ id });
  while (isBusy(run.status)) {
    await setTimeout(500);
    run = await api.imports.get({ id });
  }
  assert.deepEqual([run.status, run.created], ["done", LARGE_ROWS]);
}
