import type { ReactNode } from "react";
import { type Tone, toneColor, toneStyle } from "./tone";

export function Dot({ tone }: { tone: Tone }) {
  return <i className="size-2 flex-none rounded-full" style={{ background: toneColor(tone) }} />;
}

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className="inline-flex min-h-5.5 max-w-full items-center gap-1.25 rounded-sm px-2 text-xs font-semibold"
      style={toneStyle(tone)}
    >
      {children}
    </span>
  );
}
