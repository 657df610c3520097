import { badInput } from "~/platform/errors";

const refuse = (problem: string) => badInput({ cv: problem });
const CUT_SHORT = "This file is incomplete. Save or download it again, and choose the new copy.";

/** Tells a CV's format from its content. Its name and its declared type count for nothing. */
export async function readCv(file: File): Promise<{ format: "pdf" | "docx"; content: Buffer }> {
  const content = Buffer.from(await file.arrayBuffer());
  const opening = content.toString("latin1", 0, 1024);

  // A docx is a zip, whose list of parts is not compressed.
  if (opening.startsWith("PK\x03\x04")) {
    if (!content.includes("PK\x05\x06")) throw refuse(CUT_SHORT);
    if (content.includes("vbaProject.bin")) {
      throw refuse("This document has macros. Save it as a PDF or a plain .docx file.");
    }
    if (content.includes("word/document")) return { format: "docx", content };
  } else if (opening.includes("%PDF-")) {
    if (!content.includes("%%EOF")) throw refuse(CUT_SHORT);
    return { format: "pdf", content };
  } else if (opening.startsWith("\xd0\xcf\x11\xe0")) {
    throw refuse(
      "This is an older Word file or is password-protected. Save it as a PDF or .docx file.",
    );
  }
  throw refuse("This is not a PDF or a Word (.docx) file. Save your CV as one of those.");
}
