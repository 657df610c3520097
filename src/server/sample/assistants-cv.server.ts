import { createElement } from "react";

/** A one-page CV for an invented applicant. */
export async function sampleCv({ name, bio }: { name: string; bio: string }): Promise<File> {
  const { Document, Page, Text, renderToBuffer } = await import("@react-pdf/renderer");
  const page = createElement(
    Page,
    { style: { padding: 64, gap: 16, fontSize: 12 } },
    createElement(Text, { style: { fontSize: 24 } }, name),
    createElement(Text, null, bio),
    createElement(Text, null, "This is a sample CV."),
  );
  const pdf = await renderToBuffer(createElement(Document, null, page));
  return new File([new Uint8Array(pdf)], "cv.pdf");
}
