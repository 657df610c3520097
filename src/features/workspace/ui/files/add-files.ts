import { fileProblem } from "../../files/model";
import { workLimits } from "../../model";

const isSame = (a: File, b: File) =>
  a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;

/** Takes each of the new files that can be sent, and says why the others cannot. */
export function addFiles(picked: File[], added: File[]) {
  const files = [...picked];
  const problems: string[] = [];
  for (const file of added) {
    if (files.some((other) => isSame(other, file))) continue;
    const isFull = files.length >= workLimits.filesPerMessage;
    const problem = isFull
      ? `You can send up to ${workLimits.filesPerMessage} files at once.`
      : fileProblem(file);
    if (problem) problems.push(`${file.name} was not added. ${problem}`);
    else files.push(file);
  }
  return { files, problems: [...new Set(problems)] };
}
