import { posix } from "node:path";
import { unreadable } from "../refusals";
import { type Archive, MAX_PARTS, tooManyParts, withoutPrefix } from "./archive.server";

type Link = { id: string; type: string; path: string };

/** The parts that this one refers to. The package itself is the part with an empty path. */
async function linksOf(archive: Archive, part: string): Promise<Link[]> {
  const folder = posix.dirname(part);
  const list = posix.join(folder, "_rels", `${posix.basename(part)}.rels`);
  const links: Link[] = [];
  if (!archive.has(list)) return links;
  await archive.read(list, {
    open(name, { Id: id = "", Type: type = "", Target: target = "" }) {
      if (name !== "Relationship") return;
      if (links.length === MAX_PARTS) throw tooManyParts();
      // Only a type's last word is the same in Excel's usual and strict formats.
      links.push({ id, type: posix.basename(type), path: posix.resolve("/", folder, target) });
    },
  });
  return links;
}

const pathOf = (links: Link[], wanted: string) => links.find(({ type }) => type === wanted)?.path;

/** Where a workbook keeps its sheets, styles and texts. Tabs that hold a chart are left out. */
export async function readContents(archive: Archive) {
  const main = pathOf(await linksOf(archive, ""), "officeDocument") ?? "/xl/workbook.xml";
  if (main.endsWith(".bin")) {
    throw unreadable("This is a binary Excel file (.xlsb). Save it as xlsx or CSV.");
  }
  if (!archive.has(main)) {
    throw unreadable(
      "This is a zip, Numbers or OpenDocument file. Unzip it, or save it as xlsx or CSV.",
    );
  }

  const links = await linksOf(archive, main);
  const linksById = new Map(links.map((link) => [link.id, link]));
  const sheets: { name: string; path: string; isHidden: boolean }[] = [];
  let countsFrom1904 = false;
  await archive.read(main, {
    open(name, attributes) {
      if (name === "document" || name === "presentation") {
        throw unreadable("This is a Word or PowerPoint file. Choose a CSV, TSV or xlsx file.");
      }
      // Excel writes 1, and LibreOffice true.
      if (name === "workbookPr") countsFrom1904 ||= /^(1|true)$/i.test(attributes.date1904 ?? "");
      if (name !== "sheet") return;
      if (sheets.length === MAX_PARTS) throw tooManyParts();
      const id = Object.entries(attributes).find(([key]) => withoutPrefix(key) === "id")?.[1];
      const link = linksById.get(id ?? "");
      // A tab of macros is the only kind that may lead nowhere.
      if (id && !link) throw new Error("A sheet leads to no part.");
      if (link?.type !== "worksheet") return;
      const isHidden = /hidden/i.test(attributes.state ?? "");
      sheets.push({ name: attributes.name ?? "", path: link.path, isHidden });
    },
  });

  // Some programs list a part that they then have no need to write.
  const present = links.filter(({ path }) => archive.has(path));
  return {
    sheets,
    countsFrom1904,
    stylesPath: pathOf(present, "styles"),
    textsPath: pathOf(present, "sharedStrings"),
  };
}
