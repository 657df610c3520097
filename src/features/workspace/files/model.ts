import { href } from "react-router";
import { MEGABYTE } from "~/platform/files/file-size";

export const fileLimits = {
  megabytes: 25,
  clientQuotaBytes: 2048 * MEGABYTE,
  /** For the line between an assistant and the agency. */
  lineQuotaBytes: 250 * MEGABYTE,
  memoMinutes: 10,
  /** Long enough for a phone that was without signal over a weekend away. */
  unsentDays: 7,
} as const;

export const FREE_ROOM_ADVICE = "Remove some on the Files page";

export function fileProblem({ size }: { size: number }): string | null {
  if (size === 0) return "This file is empty.";
  const isTooBig = size > fileLimits.megabytes * MEGABYTE;
  return isTooBig ? `This file is over the limit of ${fileLimits.megabytes} MB.` : null;
}

/** What a page shows in place. The file as it was sent is only ever a download. */
export const inlineForms = ["preview", "audio"] as const;
export type InlineForm = (typeof inlineForms)[number];

export type SideName = "workspace" | "my";

export function filePath(side: SideName, id: string, form?: InlineForm): string {
  return side === "my"
    ? href("/my/files/:id/:form?", { id, form })
    : href("/work-files/:id/:form?", { id, form });
}
