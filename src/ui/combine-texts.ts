/**
 * Both texts as one. A line that they kept from `before` stands once, and where they differ the saved
 * text comes first. A line that each person happened to write in a place of their own stands twice.
 */
export function combineTexts(saved: string, typed: string, before: string): string {
  const linesBefore = new Set(before.split("\n"));
  const savedLines = saved.split("\n");
  const combined: string[] = [];
  let own: string[] = [];
  function takeUpTo(place: number) {
    const theirs = savedLines.splice(0, place);
    const [hasTheirs, hasOwn] = [theirs, own].map((lines) => lines.join("").trim() !== "");
    const both = [theirs.join("\n").trimEnd(), "", own.join("\n").replace(/^\n+/, "")];
    combined.push(...(hasTheirs && hasOwn ? both : hasOwn ? own : theirs));
    own = [];
  }

  for (const line of typed.split("\n")) {
    const place = line.trim() ? savedLines.indexOf(line) : -1;
    const isInStep = place === 0 && own.length === 0;
    if (place === -1 || !(linesBefore.has(line) || isInStep)) {
      own.push(line);
      continue;
    }
    takeUpTo(place);
    combined.push(...savedLines.splice(0, 1));
  }
  takeUpTo(savedLines.length);
  return combined.join("\n").trim();
}

/** Leaves out a long opening that two versions share, so that their difference is in view. */
export function fromFirstDifference(mine: string, theirs: string) {
  const [myLines, theirLines] = [mine.split("\n"), theirs.split("\n")];
  const longer = myLines.length > theirLines.length ? myLines : theirLines;
  const shared = longer.findIndex((_, place) => myLines[place] !== theirLines[place]);
  const cut = (lines: string[]) =>
    (shared > 3 ? ["…", ...lines.slice(shared - 1)] : lines).join("\n");
  return { mine: cut(myLines), theirs: cut(theirLines) };
}
