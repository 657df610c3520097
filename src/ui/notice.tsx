import { CircleAlert, CircleCheck, Info } from "lucide-react";
import type { ReactNode } from "react";
import { toneStyle } from "./tone";

const icons = { danger: CircleAlert, warning: CircleAlert, success: CircleCheck, info: Info };

export function Notice({ tone, children }: { tone: keyof typeof icons; children: ReactNode }) {
  const Icon = icons[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className="flex gap-2 rounded-md px-3 py-2.5 font-medium [&_a]:underline [&_a]:underline-offset-3"
      style={toneStyle(tone)}
    >
      <Icon className="mt-0.5" />
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
    </div>
  );
}
