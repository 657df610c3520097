import clsx from "clsx";
import type { ComponentProps, KeyboardEvent } from "react";
import { useHydrated } from "./hooks/use-hydrated";

const variants = {
  plain: "bg-surface not-disabled:not-aria-disabled:hover:border-line-control",
  primary: "border-ink bg-ink text-on-ink not-aria-disabled:hover:opacity-90",
  danger: "border-danger bg-danger text-on-ink not-aria-disabled:hover:opacity-90",
};
type Variant = keyof typeof variants;

/** For a link that should look like a button. */
export function buttonClass(variant: Variant = "plain"): string {
  return clsx(
    "inline-flex h-control items-center justify-center gap-1.5 rounded-md border px-3",
    "text-sm font-semibold whitespace-nowrap shadow-sm transition disabled:opacity-60 aria-disabled:opacity-60",
    variants[variant],
  );
}

// A menu's button opens on a pointer or key press, and a submit button acts without a handler.
const ignoreInput: ComponentProps<"button"> = {
  "aria-disabled": true,
  onClick: (event) => event.preventDefault(),
  onPointerDown: undefined,
  onKeyDown: undefined,
};

// A button keeps focus through its action, so a held Enter would press it again each time it finished.
function ignoreHeldEnter(event: KeyboardEvent) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/**
 * An unstyled button that keeps focus while it is disabled, which the native attribute does not.
 * Until the page's JavaScript runs, only the native attribute can block a click.
 */
export function BareButton({ disabled, ...props }: ComponentProps<"button">) {
  const isHydrated = useHydrated();
  return (
    <button
      type="button"
      onKeyDownCapture={ignoreHeldEnter}
      {...props}
      {...(disabled && (isHydrated ? ignoreInput : { disabled }))}
    />
  );
}

export function Button({
  variant,
  className,
  ...props
}: ComponentProps<"button"> & { variant?: Variant }) {
  return <BareButton className={clsx(buttonClass(variant), className)} {...props} />;
}

export const iconButtonClass =
  "relative grid size-control flex-none place-items-center rounded-md text-ink-soft transition hover:bg-neutral-tint disabled:opacity-50 aria-disabled:opacity-50";

export function IconButton({
  label,
  className,
  ...props
}: ComponentProps<"button"> & { label: string }) {
  return (
    <BareButton
      aria-label={label}
      title={label}
      className={clsx(iconButtonClass, className)}
      {...props}
    />
  );
}
