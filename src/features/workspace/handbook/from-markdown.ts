// Reads the Markdown in which handbooks were once written, into text with no signs in it.
import ReactMarkdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { markdownProblem } from "~/platform/markdown";
import { paragraphs, toLine } from "~/platform/schemas";
import { breakWithin, fitProcedures } from "./fit-text";
import type { ProcedureContent } from "./model";

/** What is read of a node in the parser's tree. */
type Node = { type: string; children?: Node[] } & Partial<
  Record<
    "value" | "url" | "title" | "alt" | "lang" | "meta" | "identifier" | "label",
    string | null
  >
> & { depth?: number; start?: number | null; ordered?: boolean | null; checked?: boolean | null };

/** Text beyond the parser's limits, as a merge could leave it, is parsed in halves. */
function parse(markdown: string): Node[] {
  if (markdownProblem(markdown)) {
    if (!/\S\s+\S/.test(markdown)) {
      return [{ type: "paragraph", children: [{ type: "text", value: markdown }] }];
    }
    const middle = breakWithin(markdown, Math.ceil(markdown.length / 2));
    const cut = /\s/.test(markdown.charAt(middle - 1)) ? middle : markdown.search(/(?<=\S\s+)\S/);
    return [markdown.slice(0, cut), markdown.slice(cut)].flatMap(parse);
  }
  let blocks: Node[] = [];
  // The library shows its tree only to a plugin.
  const takeTree = () => (tree: Node) => {
    blocks = tree.children?.splice(0) ?? [];
  };
  ReactMarkdown({ children: markdown, remarkPlugins: [remarkGfm, takeTree] });
  return blocks;
}

const everyNode = (nodes: Node[]): Node[] =>
  nodes.flatMap((node) => [node, ...everyNode(node.children ?? [])]);

const joined = (parts: (string | null | undefined | false)[], gap: string) =>
  parts.filter(Boolean).join(gap);

/** A longer address is written out only where it is first used. */
const REPEATED_ADDRESS_LENGTH = 500;

/** Gives each reference the address of its definition, which then has nothing left to say. */
function resolveReferences(blocks: Node[]): Node[] {
  const nodes = everyNode(blocks);
  const definitions = nodes.filter(({ type }) => type === "definition");
  for (const node of nodes.filter(({ type }) => /^(link|image)Reference$/.test(type))) {
    const found = definitions.find(({ identifier }) => identifier === node.identifier);
    if (!found) continue;
    const isLong = joined([found.url, found.title], "").length > REPEATED_ADDRESS_LENGTH;
    if (found.type === "definition" || !isLong) {
      Object.assign(node, { url: found.url, title: found.title });
    }
    found.type = "usedDefinition";
  }
  return blocks;
}

function linkText(words: string, { url, title }: Node): string {
  const address = url?.replace(/^mailto:/, "").replaceAll(" ", "%20");
  const isBare = address === words || address === `http://${words}`;
  const aside = joined([title, !isBare && address], ": ");
  return words && aside ? `${words} (${aside})` : words || aside;
}

/** A list that starts this high was a sentence that began with a number, such as a year. */
const HIGHEST_START = 99;

function itemsOf({ children = [], start }: Node): string[] {
  const number = (start ?? 0) > HIGHEST_START && `${start}.`;
  return children.map((item, place) => joined([place === 0 && number, textOf(item)], " "));
}

function textOf(node: Node): string {
  const inner = (gap: string) => joined((node.children ?? []).map(textOf), gap);
  switch (node.type) {
    case "link":
    case "linkReference":
      return linkText(inner(""), node);
    case "image":
    case "imageReference":
      return linkText(node.alt ?? "", node);
    case "definition":
      return linkText(node.label ?? "", node);
    case "break":
      return "\n";
    case "html":
      return node.value?.replace(/<br\s*\/?>/gi, "\n") ?? "";
    case "code":
      return joined([joined([node.lang, node.meta], " "), node.value], "\n");
    case "delete":
      return `${inner("")} (crossed out)`;
    case "blockquote":
      return inner("\n")
        .replace(/^([^]+)$/, "“$1”")
        .replace(/^“(“[^]*”)”$/, "$1");
    case "footnoteReference":
      return ` (note ${node.label})`;
    case "footnoteDefinition":
      return `Note ${node.label}: ${inner("\n")}`;
    case "table":
      return inner("\n");
    case "tableRow":
      return (node.children ?? []).map((cell) => textOf(cell) || "—").join(" · ");
    case "listItem":
      return joined([node.checked && "✓", inner("\n")], " ");
    case "list":
      return itemsOf(node)
        .map((item, place) => `${node.ordered ? `(${place + 1})` : "•"} ${item}`)
        .map((item) => item.replaceAll("\n", "\n   "))
        .join("\n");
    default:
      return node.value ?? inner("");
  }
}

const tidy = (text: string) => paragraphs(Infinity).parse(text);
const read = (markdown: string) => resolveReferences(parse(markdown));
const plainTextOfBlocks = (blocks: Node[]) => tidy(joined(blocks.map(textOf), "\n\n"));

export const plainTextOf = (markdown: string) => plainTextOfBlocks(read(markdown));

type Section = { title: string; depth: number; blocks: Node[] };

/** A heading with only deeper headings beneath it is no procedure, and opens each of their titles. */
function sectionsOf(blocks: Node[]): Section[] {
  const sections: Section[] = [];
  let groups: Section[] = [];
  for (const block of blocks) {
    const last = sections.at(-1);
    if (block.type !== "heading") {
      if (last) last.blocks.push(block);
      else sections.push({ title: "", depth: Infinity, blocks: [block] });
      continue;
    }
    const depth = block.depth ?? 1;
    const isGroup = last?.blocks.length === 0 && last.depth < depth && last.title.length < 80;
    if (isGroup) groups.push(...sections.splice(-1));
    groups = groups.filter((group) => group.depth < depth);
    const title = joined([groups.at(-1)?.title, toLine(textOf(block))], ": ");
    sections.push({ title, depth, blocks: [] });
  }
  return sections;
}

/** A heading opens a procedure. Its first list ends the introduction, and each item is a step. */
export function proceduresOf(markdown: string): ProcedureContent[] {
  return sectionsOf(read(markdown)).flatMap(({ title, blocks }) => {
    const firstList = blocks.findIndex(({ type }) => type === "list");
    const intro = plainTextOfBlocks(firstList === -1 ? blocks : blocks.slice(0, firstList));
    const steps = (firstList === -1 ? [] : blocks.slice(firstList))
      .flatMap((block) => (block.type === "list" ? itemsOf(block) : textOf(block)))
      .map(tidy);
    if (joined([title, intro, ...steps], "") === "") return [];
    return fitProcedures({ title: title || "General notes", intro, steps });
  });
}
