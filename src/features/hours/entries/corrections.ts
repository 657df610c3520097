import { totalMinutes } from "../model";

type Row = { id: string; correctsId: string | null; minutes: number; work: string };

/** An entry's own rows with every correction of them, and every correction of those. */
export function withCorrections<Of extends Row>(parts: Of[], all: Of[]): Of[] {
  const family = [...parts];
  for (const { id } of family) family.push(...all.filter(({ correctsId }) => correctsId === id));
  return family;
}

/** Where an entry's time stands after its corrections: a row of the work that has the most. */
export function standingOf<Of extends Row>(family: Of[], first: Of) {
  const minutesFor = (row: Row) => totalMinutes(family.filter(({ work }) => work === row.work));
  const standing = family.reduce(
    (most, row) => (minutesFor(row) > minutesFor(most) ? row : most),
    first,
  );
  return { standing, adjustedMinutes: totalMinutes(family) };
}
