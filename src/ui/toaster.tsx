import type { CSSProperties } from "react";
import { Toaster as Sonner } from "sonner";
import { useHydrated } from "./hooks/use-hydrated";

const look = {
  "--normal-bg": "var(--ink)",
  "--normal-text": "var(--on-ink)",
  "--normal-border": "var(--ink)",
  fontFamily: "var(--font-text)",
} as CSSProperties;

export function Toaster() {
  // Kept off the server's HTML, where the policy admits no style attribute.
  if (!useHydrated()) return null;
  return <Sonner position="bottom-right" style={look} className="pointer-events-auto" />;
}
