import type { Components } from "react-markdown";
import { Markdown } from "~/ui/markdown";

// Its headings sit beneath the panel's own, whatever level they were typed at.
const Heading: Components["h1"] = ({ children }) => (
  <h3 className="mt-2 font-semibold first:mt-0">{children}</h3>
);

const components: Components = {
  h1: Heading,
  h2: Heading,
  h3: Heading,
  p: ({ children }) => <p className="whitespace-pre-line">{children}</p>,
  a: ({ href, children }) => (
    <a href={href} target="_blank" rel="noreferrer" className="underline underline-offset-3">
      {children}
    </a>
  ),
  // Pictures from other sites are not allowed to load.
  img: ({ alt }) => alt,
};

export default function HandbookText({ text }: { text: string }) {
  return (
    <div className="grid grid-cols-1 gap-2 wrap-anywhere [&_ol]:list-decimal [&_pre]:whitespace-pre-wrap [&_ul]:list-disc [&_:is(ul,ol)]:pl-5">
      <Markdown components={components}>{text}</Markdown>
    </div>
  );
}
