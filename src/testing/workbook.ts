import { strToU8, zipSync } from "fflate";

type Cell = string | number | Date | null;

/** The ways in which programs differ when they write the same workbook. */
type Habits = {
  /** Dates count from 1904. Excel says so with "1", and LibreOffice with "true". */
  date1904?: "1" | "true";
  /** Rows and cells follow one another, and name no position. */
  omitsPositions?: boolean;
  /** Text stands in its cell, and not in the table of shared strings. */
  inlinesText?: boolean;
};

const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const DAYS_BEFORE_1970 = { from1900: 25_569, from1904: 24_107 };

const textXml = (text: string) => `<t>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t>`;

function sheetXml(rows: Cell[][], strings: Map<string, number>, habits: Habits): string {
  const position = (name: string) => (habits.omitsPositions ? "" : ` r="${name}"`);
  function cellXml(cell: Cell, at: string): string {
    if (cell === null) return habits.omitsPositions ? "<c/>" : "";
    if (typeof cell === "number") return `<c${at}><v>${cell}</v></c>`;
    if (cell instanceof Date) {
      const before = DAYS_BEFORE_1970[habits.date1904 ? "from1904" : "from1900"];
      return `<c${at} s="1"><v>${cell.getTime() / 86_400_000 + before}</v></c>`;
    }
    if (habits.inlinesText) return `<c${at} t="inlineStr"><is>${textXml(cell)}</is></c>`;
    if (!strings.has(cell)) strings.set(cell, strings.size);
    return `<c${at} t="s"><v>${strings.get(cell)}</v></c>`;
  }
  const xml = rows.map((cells, index) => {
    const inner = cells.map((cell, at) =>
      cellXml(cell, position(`${String.fromCharCode(65 + at)}${index + 1}`)),
    );
    return `<row${position(String(index + 1))}>${inner.join("")}</row>`;
  });
  return `<worksheet xmlns="${MAIN}"><sheetData>${xml.join("")}</sheetData></worksheet>`;
}

const relationsXml = (links: [type: string, target: string][]) =>
  `<Relationships xmlns="${PACKAGE}/relationships">${links
    .map(
      ([type, target], at) =>
        `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
    )
    .join("")}</Relationships>`;

/** An xlsx file with these tabs, each a sheet of up to 26 columns or a chart. */
export function workbook(sheets: Record<string, Cell[][] | "chart">, habits: Habits = {}): Buffer {
  const strings = new Map<string, number>();
  const tabs = Object.entries(sheets).map(([name, rows], at) => {
    const type = rows === "chart" ? "chartsheet" : "worksheet";
    return {
      type,
      path: `${type}s/sheet${at + 1}.xml`,
      entry: `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
      xml: rows === "chart" ? `<chartsheet xmlns="${MAIN}"/>` : sheetXml(rows, strings, habits),
    };
  });
  const properties = habits.date1904 ? `<workbookPr date1904="${habits.date1904}"/>` : "";
  const shared = Array.from(strings.keys(), (text) => `<si>${textXml(text)}</si>`);
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    "_rels/.rels": relationsXml([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">${properties}<sheets>${tabs.map(({ entry }) => entry).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationsXml([
      ...tabs.map(({ type, path }): [string, string] => [type, path]),
      ["styles", "styles.xml"],
      ["sharedStrings", "sharedStrings.xml"],
    ]),
    // As in Excel's own files, the sheets come before the styles and strings that they refer to.
    ...Object.fromEntries(tabs.map(({ path, xml }) => [`xl/${path}`, xml])),
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}"><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst xmlns="${MAIN}">${shared.join("")}</sst>`,
  };
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)] as const);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
