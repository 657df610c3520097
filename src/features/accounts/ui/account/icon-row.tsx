import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type IconRowProps = {
  icon: LucideIcon;
  title: string;
  badge?: ReactNode;
  detail: ReactNode;
  /** Its actions. */
  children?: ReactNode;
};

/** One line of a list in a panel. */
export function IconRow({ icon: Icon, title, badge, detail, children }: IconRowProps) {
  return (
    <li className="flex min-h-15 items-center gap-3 border-t px-4 py-2.5">
      <span className="grid size-7.5 flex-none place-items-center rounded-full bg-neutral-tint text-ink-soft">
        <Icon />
      </span>
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2">
          <b>{title}</b> {badge}
        </p>
        <small className="block">{detail}</small>
      </div>
      {children}
    </li>
  );
}
