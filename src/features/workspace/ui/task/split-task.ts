import { workLimits } from "../../model";

/** A first line that is longer than this reads as a paragraph, and makes a poor name. */
const LONGEST_TITLE = 120;

function cutAtWord(line: string): string {
  // A cut must not split a character that is stored as two.
  const start = line.slice(0, LONGEST_TITLE).replace(/\p{Cs}$/u, "");
  const space = start.lastIndexOf(" ");
  return `${(space > LONGEST_TITLE / 2 ? start.slice(0, space) : start).replace(/[\s,;:.]+$/, "")}…`;
}

function nameFiles(files: Pick<File, "name" | "type">[]): string {
  const [first, ...others] = files;
  if (files.some(({ type }) => type.startsWith("audio/"))) return "Listen to the voice memo";
  if (files.every(({ type }) => type.startsWith("image/"))) {
    return others.length > 0 ? `Look at the ${files.length} photos` : "Look at the photo";
  }
  const what = first && others.length === 0 ? first.name : `the ${files.length} files`;
  return `Look at ${what}`.slice(0, workLimits.taskTitle);
}

/** Makes a task of what was put in the box. The first line names it, and no word is lost. */
export function splitTask(typed: string, files: Pick<File, "name" | "type">[]) {
  const text = typed.trim();
  if (text === "") return { title: nameFiles(files), details: "" };
  const [line = "", ...rest] = text.split("\n");
  if (line.length > LONGEST_TITLE) return { title: cutAtWord(line), details: text };
  // A link works in the details, and not in a name.
  const hasLink = /https?:\/\/|www\./i.test(line);
  return { title: line.trim(), details: hasLink ? text : rest.join("\n").trim() };
}
