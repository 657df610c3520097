import { Document, Page } from "@react-pdf/renderer";
import { Words } from "~/platform/pdf/words.server";

export type PrintableCv = { name: string; bio: string };

const WIDTH = 484;

/** A one-page CV for an invented applicant. */
export function CvPdf({ name, bio }: PrintableCv) {
  return (
    <Document>
      <Page size="LETTER" style={{ padding: 64, gap: 16 }}>
        <Words width={WIDTH} size={24}>
          {name}
        </Words>
        <Words width={WIDTH} size={12}>{`${bio}\n\nThis is a sample CV.`}</Words>
      </Page>
    </Document>
  );
}
