import { Fragment } from "react";
import ReactMarkdown, { type Options } from "react-markdown";
import { markdownProblem } from "~/platform/markdown";

/**
 * Formats what a user wrote. Text beyond the parser's limits is shown as it was typed: it cannot
 * be saved now, but it may be a draft, a merger of two texts, or older than the limits.
 */
export function Markdown({ children, ...options }: Options & { children: string }) {
  if (!markdownProblem(children)) return <ReactMarkdown {...options}>{children}</ReactMarkdown>;
  return (
    <p>
      {children.split("\n").map((line, index) => (
        <Fragment key={index}>
          {index > 0 && <br />}
          {line}
        </Fragment>
      ))}
    </p>
  );
}
