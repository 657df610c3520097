import { formatMoney } from "~/platform/money";
import { formatCalendarDate } from "~/platform/time/format";
import type { Cell, Unit } from "../../analytics/model";

const plain = (value: number) => value.toLocaleString("en-US", { maximumFractionDigits: 1 });

export function formatCell(cell: Cell, unit: Unit): string {
  if (cell === null || cell === "") return "–";
  if (typeof cell === "string") return unit === "date" ? formatCalendarDate(cell) : cell;
  if (unit === "cents") return formatMoney(cell);
  if (unit === "share") return `${plain(cell)}%`;
  return unit === "hours" ? `${plain(cell)} h` : plain(cell);
}

/** For a large figure or an axis, where cents are noise. The records have them. */
export function formatFigure(value: number, unit: Unit): string {
  return unit === "cents"
    ? formatMoney(Math.round(value / 100) * 100 || 0).slice(0, -3)
    : formatCell(value, unit);
}
