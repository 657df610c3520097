import type { ReactNode } from "react";
import { Badge } from "~/ui/badge";
import type { PaperState } from "../../model";

type RowProps = { title: ReactNode; detail: ReactNode; badges?: ReactNode; children: ReactNode };

/** One line of a panel's list. `children` are its actions. */
export function Row({ title, detail, badges, children }: RowProps) {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t px-4 py-2.75">
      <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <b>{title}</b>
          {badges}
        </div>
        <small>{detail}</small>
      </div>
      <div className="flex flex-wrap items-center gap-2">{children}</div>
    </li>
  );
}

export function StateBadge({ state }: { state: PaperState }) {
  if (state === "signed") return <Badge tone="success">Signed</Badge>;
  return state === "waiting" ? (
    <Badge tone="warning">Not signed yet</Badge>
  ) : (
    <Badge>Withdrawn</Badge>
  );
}
