import type { ReactNode } from "react";

type WaitingRowProps = {
  icon: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  /** Its one link or button. */
  action?: ReactNode;
  /** Opens beneath the row. */
  children?: ReactNode;
};

/** One row of a `<ul className="rows waiting">`: something that waits on the client. */
export function WaitingRow({ icon, title, detail, action, children }: WaitingRowProps) {
  return (
    <li>
      <span className="sign">{icon}</span>
      <div className="stack">
        <b>{title}</b>
        {detail && <small>{detail}</small>}
      </div>
      {action}
      {children}
    </li>
  );
}
