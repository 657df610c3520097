import clsx from "clsx";
import type { ComponentProps } from "react";
import type { Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Markdown } from "~/ui/markdown";
import { VideoPlayer } from "~/ui/video-player";

const prose = clsx(
  "text-[16px] leading-[1.6] wrap-anywhere text-ink-soft *:not-first:mt-4",
  "[&_:is(h3,h4,strong,th)]:font-semibold [&_:is(h3,h4,strong,th)]:text-ink",
  "[&_h3]:text-[18px] [&_h3]:not-first:mt-7 [&_:is(h3,h4)+*]:mt-2",
  "[&_:is(ul,ol)]:pl-6 [&_li]:mt-1.5 [&_ol]:list-decimal [&_ul]:list-disc [&_li]:marker:text-accent",
  "[&_blockquote]:border-l-2 [&_blockquote]:border-accent [&_blockquote]:pl-4 [&_blockquote]:text-ink [&_blockquote>*+*]:mt-2",
  "[&_code]:rounded-sm [&_code]:bg-neutral-tint [&_code]:px-1 [&_code]:text-ui",
  "[&_pre]:rounded-md [&_pre]:bg-neutral-tint [&_pre]:p-3 [&_pre]:whitespace-pre-wrap",
  "[&_:is(th,td)]:py-2 [&_:is(th,td)]:pr-4 [&_:is(th,td)]:align-top [&_td]:border-t [&_thead]:border-b [&_thead]:border-ink",
);

function OutwardLink({ href, children }: ComponentProps<"a">) {
  // The address is blank where its scheme is not a safe one.
  if (!href) return children;
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      className="font-medium text-accent underline underline-offset-3"
    >
      {children}
    </a>
  );
}

const components: Components = {
  // The page and the lesson's title take the first two levels.
  h1: "h3",
  h2: "h3",
  h3: "h4",
  a: OutwardLink,
  // The portal loads no picture from another site, so a picture becomes a link to it.
  img: ({ src, alt }) => <OutwardLink href={src}>{alt || "Picture"}</OutwardLink>,
  input: ({ checked }) => (checked ? "☑" : "☐"),
  table: ({ children }) => (
    <div tabIndex={0} className="overflow-x-auto">
      <table className="w-full text-left text-ui wrap-normal">{children}</table>
    </div>
  ),
};

type LessonContentProps = { title: string; body: string; videoUrl: string | null };

/** A lesson as an assistant reads it. Any HTML in it shows as text. */
export function LessonContent({ title, body, videoUrl }: LessonContentProps) {
  return (
    <>
      {videoUrl && <VideoPlayer address={videoUrl} title={title} />}
      <div className={prose}>
        <Markdown remarkPlugins={[remarkGfm]} components={components}>
          {body}
        </Markdown>
      </div>
    </>
  );
}
