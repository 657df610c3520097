import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

export function Panel({ className, ...props }: ComponentProps<"section">) {
  return (
    <section
      className={clsx("min-w-0 rounded-lg border bg-surface shadow-sm", className)}
      {...props}
    />
  );
}

type PanelHeaderProps = {
  title: string;
  /** Shown beside the title. */
  note?: ReactNode;
  /** Shown at the far end. */
  children?: ReactNode;
};

/**
 * A panel may have several, and each after the first opens with a rule. It is not a `header`
 * element, which inside a dialog would be a second banner landmark.
 */
export function PanelHeader({ title, note, children }: PanelHeaderProps) {
  return (
    <div className="flex min-h-12 flex-wrap items-center gap-x-2 gap-y-1 px-4 py-2 not-first:border-t">
      <h2 className="text-md font-semibold">{title}</h2>
      {typeof note === "string" ? <small>{note}</small> : note}
      {children && <div className="ml-auto flex flex-wrap items-center gap-2">{children}</div>}
    </div>
  );
}

export function PanelBody({ className, ...props }: ComponentProps<"div">) {
  return <div className={clsx("px-4 pb-4", className)} {...props} />;
}

/** On a phone, short facts are shown in pairs and a long one takes the whole line. */
export function Facts({ children }: { children: ReactNode }) {
  return (
    <dl className="flex flex-wrap gap-x-4 gap-y-3 px-4 pb-5 sm:grid sm:grid-cols-3">{children}</dl>
  );
}

export function Fact({
  label,
  wide,
  children,
}: {
  label: string;
  wide?: boolean;
  children: ReactNode;
}) {
  return (
    <div className={clsx("min-w-[calc(50%-0.5rem)] sm:min-w-0", wide && "col-span-full w-full")}>
      <dt className="text-sm text-ink-muted">{label}</dt>
      <dd className="mt-0.5 font-medium wrap-anywhere whitespace-pre-line">
        {children || <span className="text-ink-muted">Not provided</span>}
      </dd>
    </div>
  );
}

type ColumnsProps = { children: ReactNode; aside: ReactNode; isAsideFirst?: boolean };

/** A wide column and a narrow one, which stack on a small screen. */
export function Columns({ children, aside, isAsideFirst }: ColumnsProps) {
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_340px]">
      {isAsideFirst && <div className="grid grid-cols-1 gap-4 xl:order-last">{aside}</div>}
      <div className="grid grid-cols-1 gap-4">{children}</div>
      {!isAsideFirst && <div className="grid grid-cols-1 gap-4">{aside}</div>}
    </div>
  );
}
