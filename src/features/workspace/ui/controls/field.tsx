import { CircleAlert } from "lucide-react";
import { type ReactNode, useId } from "react";

/** Shows nothing without children. */
export function Problem({ id, children }: { id?: string; children?: ReactNode }) {
  if (!children) return null;
  return (
    <p id={id} className="ws-problem" role="alert">
      <CircleAlert /> {children}
    </p>
  );
}

type Wiring = { id: string; "aria-invalid"?: true; "aria-describedby"?: string };

type FieldProps = {
  label: string;
  error?: string;
  /** Takes a whole row of `.ws-fields`. */
  wide?: boolean;
  children: (wiring: Wiring) => ReactNode;
};

export function Field({ label, error, wide, children }: FieldProps) {
  const id = useId();
  const errorId = `${id}-error`;
  return (
    <div className="ws-field" data-wide={wide}>
      <label htmlFor={id}>{label}</label>
      {children(error ? { id, "aria-invalid": true, "aria-describedby": errorId } : { id })}
      <Problem id={errorId}>{error}</Problem>
    </div>
  );
}
