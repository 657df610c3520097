/** The saved text, followed by the typed text from the first line in which the two differ. */
export function combineTexts(saved: string, typed: string): string {
  const savedLines = saved.split("\n");
  const typedLines = typed.split("\n");
  const firstChange = typedLines.findIndex((line, index) => line !== savedLines[index]);
  const added = firstChange === -1 ? "" : typedLines.slice(firstChange).join("\n").trim();
  return `${saved}\n\n${added}`.trim();
}
