import type { Sheet } from "./model";
import type { Findings } from "./report.server";

function withoutAmounts({ columns, rows }: Sheet): Sheet {
  const isKept = (_: unknown, place: number) => columns[place]?.[1] !== "cents";
  return {
    columns: columns.filter(isKept),
    rows: rows.map((row) => ({ ...row, cells: row.cells.filter(isKept) })),
  };
}

function filtered<Part extends Findings["tables"][string]>(parts: [string, Part][]) {
  return Object.fromEntries(
    parts.map(([key, part]) => {
      const records: Part["records"] = async (only) => withoutAmounts(await part.records(only));
      return [key, { ...part, records }];
    }),
  );
}

/** It goes by each figure's and column's unit, so a report cannot forget one. */
export function withoutMoney({ figures, tables, chart }: Findings): Findings {
  return {
    figures: filtered(Object.entries(figures).filter(([, { unit }]) => unit !== "cents")),
    tables: filtered(Object.entries(tables)),
    chart,
  };
}
