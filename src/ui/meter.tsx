import { type Tone, toneColor } from "./tone";

/** A bar that stands beside its own figure, so a screen reader skips it. */
export function Meter({ value, max = 100, tone }: { value: number; max?: number; tone: Tone }) {
  const share = max > 0 ? Math.min(1, value / max) : 0;
  return (
    <span
      aria-hidden
      className="block h-2 overflow-hidden rounded-[3px]"
      style={{ background: `var(--${tone}-tint)` }}
    >
      <i
        className="block h-full"
        style={{ width: `${share * 100}%`, background: toneColor(tone) }}
      />
    </span>
  );
}
