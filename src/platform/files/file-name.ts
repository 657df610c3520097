import { toLine } from "../schemas";

const FILE_NAME_CHARACTERS = 150;

/** Without any folder. An overlong name keeps its end, which says what kind of file it is. */
export function cleanFileName(name: string): string {
  const lastStep = toLine(name.split(/[\\/]/).at(-1) ?? "").normalize();
  return Array.from(lastStep).slice(-FILE_NAME_CHARACTERS).join("") || "attachment";
}
