import { badInput } from "~/platform/errors";
import { fileIncludes, openingOf } from "~/platform/files/pieces.server";

const refuse = (problem: string) => badInput({ cv: problem });
const CUT_SHORT = "This file is incomplete. Save or download it again, and choose the new copy.";

/** Tells a CV's format from its content. Its name and its declared type count for nothing. */
export async function readCvFormat(file: File): Promise<"pdf" | "docx"> {
  const opening = await openingOf(file);

  // A docx is a zip, whose list of parts is not compressed.
  if (opening.startsWith("PK\x03\x04")) {
    if (!(await fileIncludes(file, "PK\x05\x06"))) throw refuse(CUT_SHORT);
    if (await fileIncludes(file, "vbaProject.bin")) {
      throw refuse("This document has macros. Save it as a PDF or a plain .docx file.");
    }
    if (await fileIncludes(file, "word/document")) return "docx";
  } else if (opening.includes("%PDF-")) {
    if (!(await fileIncludes(file, "%%EOF"))) throw refuse(CUT_SHORT);
    return "pdf";
  } else if (opening.startsWith("\xd0\xcf\x11\xe0")) {
    throw refuse(
      "This is an older Word file or is password-protected. Save it as a PDF or .docx file.",
    );
  }
  throw refuse("This is not a PDF or a Word (.docx) file. Save your CV as one of those.");
}
