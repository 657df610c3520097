import type { ReactNode } from "react";
import { href } from "react-router";
import { LogoMark } from "../logo-mark";

type EntryCardProps = {
  agencyName: string;
  label: string;
  title: string;
  text: string;
  children: ReactNode;
};

/** The frame of the pages that come before the portal, such as signing in. */
export function EntryCard({ agencyName, label, title, text, children }: EntryCardProps) {
  return (
    <div className="grid min-h-dvh bg-paper lg:grid-cols-[7fr_5fr]">
      <div className="flex min-w-0 flex-col p-5 md:px-12 md:py-8">
        <header>
          <a
            href={href("/")}
            className="inline-flex items-baseline gap-2.5 font-display text-[27px] font-[480] tracking-tight"
          >
            <LogoMark className="w-6.5" />
            {agencyName}
          </a>
        </header>
        <main className="m-auto w-full max-w-sm py-12 [--control-portal:44px] [&_:is(input,select)]:h-11 [&_[type=submit]]:flex-1">
          <p className="mb-4 text-xs font-semibold tracking-(--tracking-label) text-accent uppercase">
            {label}
          </p>
          <h1 className="figure text-[2.75rem] font-[360]">{title}</h1>
          <p className="mt-2 mb-8 text-md text-ink-soft">{text}</p>
          {children}
        </main>
      </div>
      <div className="sticky top-0 grid h-dvh items-end overflow-hidden bg-night px-[12%] max-lg:hidden">
        <svg viewBox="0 0 540 700" aria-hidden="true" className="max-h-[85dvh] w-full">
          <circle cx="430" cy="170" r="86" fill="var(--art-ochre)" />
          <path d="M0 700V225a165 165 0 0 1 330 0v475z" fill="var(--art-clay)" />
          <path d="M263 700V385a142 142 0 0 1 284 0v315z" fill="var(--night)" />
          <path d="M275 700V385a130 130 0 0 1 260 0v315z" fill="var(--art-sand)" />
        </svg>
      </div>
    </div>
  );
}
