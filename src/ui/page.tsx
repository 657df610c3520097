import { type ReactNode, use, useEffect } from "react";
import { FrameContext } from "./portal/frame-context";

/** Names the browser's tab, and the last breadcrumb where the path ends in an id. */
export function PageName({ name }: { name: string }) {
  const { agencyName, setPageName } = use(FrameContext);
  useEffect(() => setPageName(name), [name, setPageName]);
  return <title>{`${name} · ${agencyName}`}</title>;
}

type PageProps = {
  title: string;
  /** What the tab is called, where that is not the title. */
  name?: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
};

export function PageActions({ children }: { children: ReactNode }) {
  return (
    <div className="flex flex-wrap items-center gap-2 max-md:w-full max-md:*:flex-[1_0_40%] md:ml-auto">
      {children}
    </div>
  );
}

export function Page({ title, name = title, subtitle, actions, children }: PageProps) {
  return (
    <>
      <PageName name={name} />
      <div className="mb-1 flex flex-wrap items-center gap-x-4 gap-y-3">
        <div className="min-w-0">
          <h1 className="figure wrap-anywhere">{title}</h1>
          {subtitle && <p className="mt-1 text-ink-muted">{subtitle}</p>}
        </div>
        {actions && <PageActions>{actions}</PageActions>}
      </div>
      {children}
    </>
  );
}
