import clsx from "clsx";
import { ChevronDown, CircleAlert, Search } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";
import { Dot } from "./badge";
import type { Tone } from "./tone";

type Wiring = { id?: string; "aria-invalid"?: true; "aria-describedby"?: string };
export const FieldWiring = createContext<Wiring>({});

export function FieldError({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <p id={id} role="alert" className="mt-1 flex gap-1.5 text-sm font-medium text-danger">
      <CircleAlert className="mt-0.5 size-3.5" /> {children}
    </p>
  );
}

type FieldProps = {
  label: string;
  hint?: ReactNode;
  error?: string;
  className?: string;
  /** One Input, Select or Textarea. It is tied to the label, the hint and the error. */
  children: ReactNode;
};

export function Field({ label, hint, error, className, children }: FieldProps) {
  const id = useId();
  const noteId = `${id}-note`;
  const wiring: Wiring = {
    id,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error || hint ? noteId : undefined,
  };
  return (
    <div className={clsx("min-w-0", className)}>
      <label htmlFor={id} className="mb-1 block text-sm text-ink-muted">
        {label}
      </label>
      <FieldWiring value={wiring}>{children}</FieldWiring>
      {error && <FieldError id={noteId}>{error}</FieldError>}
      {!error && hint && (
        <small id={noteId} className="mt-1 block">
          {hint}
        </small>
      )}
    </div>
  );
}

// 16px on a phone, or iOS zooms in on focus.
const control = clsx(
  "block w-full min-w-0 rounded-md border border-line-control bg-surface px-2.5 font-medium text-ink",
  "placeholder:font-normal placeholder:text-ink-muted disabled:opacity-60 max-md:text-[16px]",
  "aria-invalid:border-danger aria-invalid:ring-1 aria-invalid:ring-danger",
);
export const oneLineControlClass = clsx(control, "h-8.5 max-md:h-11");

export function Input({ className, ...props }: ComponentProps<"input">) {
  return (
    <input {...use(FieldWiring)} className={clsx(oneLineControlClass, className)} {...props} />
  );
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">) {
  return <textarea {...use(FieldWiring)} className={clsx(control, "py-2", className)} {...props} />;
}

/** For a form field or a filter. A select that saves or opens a dialog is an `ActionSelect`. */
export function Select({ dot, className, ...props }: ComponentProps<"select"> & { dot?: Tone }) {
  return (
    <span className={clsx("relative flex items-center", className)}>
      {dot && (
        <span className="pointer-events-none absolute left-3 flex">
          <Dot tone={dot} />
        </span>
      )}
      <select
        {...use(FieldWiring)}
        className={clsx(oneLineControlClass, "appearance-none truncate pr-8", dot && "pl-7")}
        {...props}
      />
      <ChevronDown className="pointer-events-none absolute right-2.5" />
    </span>
  );
}

/** The options of a Select, from labels by value. */
export function Options({ labels }: { labels: Record<string, string> }) {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function Checkbox({ label, ...props }: ComponentProps<"input"> & { label: ReactNode }) {
  return (
    <label className="flex min-h-control items-center gap-2 font-medium">
      <input type="checkbox" className="size-4 flex-none accent-ink" {...props} />
      {label}
    </label>
  );
}

export function SearchInput({ className, ...props }: ComponentProps<"input">) {
  return (
    <span className={clsx("relative flex items-center", className)}>
      <Search className="pointer-events-none absolute left-2.5 text-ink-muted" />
      <Input type="search" maxLength={200} className="pl-8" {...props} />
    </span>
  );
}
