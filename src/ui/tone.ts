import type { CSSProperties } from "react";

/** The name of a color token that has a tint. */
export type Tone =
  "neutral" | "accent" | "success" | "warning" | "danger" | "info" | `stage-${string}`;

export function toneColor(tone: Tone): string {
  return tone === "neutral" ? "var(--ink-soft)" : `var(--${tone})`;
}

export function toneStyle(tone: Tone): CSSProperties {
  return { color: toneColor(tone), backgroundColor: `var(--${tone}-tint)` };
}
