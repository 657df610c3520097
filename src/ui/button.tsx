import clsx from "clsx";
import type { ComponentProps } from "react";

const variants = {
  plain: "bg-surface enabled:hover:border-line-control [&:is(a)]:hover:border-line-control",
  primary: "border-ink bg-ink text-on-ink hover:opacity-90",
  danger: "border-danger bg-danger text-on-ink hover:opacity-90",
};
type Variant = keyof typeof variants;

/** For a link that should look like a button. */
export function buttonClass(variant: Variant = "plain"): string {
  return clsx(
    "inline-flex h-control items-center justify-center gap-1.5 rounded-md border px-3",
    "text-sm font-semibold whitespace-nowrap shadow-sm transition disabled:opacity-60",
    variants[variant],
  );
}

export function Button({
  variant,
  className,
  ...props
}: ComponentProps<"button"> & { variant?: Variant }) {
  return <button type="button" className={clsx(buttonClass(variant), className)} {...props} />;
}

export const iconButtonClass =
  "relative grid size-control flex-none place-items-center rounded-md text-ink-soft transition hover:bg-neutral-tint disabled:opacity-50";

export function IconButton({
  label,
  className,
  ...props
}: ComponentProps<"button"> & { label: string }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(iconButtonClass, className)}
      {...props}
    />
  );
}
