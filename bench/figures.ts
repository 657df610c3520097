/** One measurement beside its goal. */
export type Figure = {
  what: string;
  measured: string;
  goal: string;
  reference?: string;
  isMet: boolean;
};

/** A benchmark yields its figures as it finds them. */
export type Benchmark = (options: { runs: number }) => AsyncIterable<Figure>;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)] ?? Number.NaN;
}
