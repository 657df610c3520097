import { isClientSide, isOpenStatus, type Party, type TaskChange } from "../../model";
import type { Entry } from "./use-thread";

type Deed = Pick<Entry, "kind" | "fromStatus" | "toStatus" | "authorParty">;

/** What the author did to the task, as in "Ana marked this done". Null for a plain message. */
export function describeDeed(entry: Deed, reader: Party): string | null {
  const { kind, fromStatus, toStatus } = entry;
  if (kind === "message") return null;
  if (kind === "added") return "added this task";
  if (kind === "changed" || !toStatus) return "changed this task";
  if (toStatus === "done") return "marked this done";
  if (toStatus === "canceled") return "canceled this task";
  if (fromStatus && !isOpenStatus(fromStatus)) return "reopened this task";
  if (toStatus === "doing") return "started on this";
  if (toStatus === "waiting") {
    return isClientSide(reader) ? "asked for your answer" : "asked for the client’s answer";
  }
  const answers = fromStatus === "waiting" && isClientSide(entry.authorParty);
  return answers ? "answered and handed this back" : "moved this back to “To do”";
}

export function describeChange({ label, from, to }: TaskChange): string {
  if (to === null) return `${label}: removed “${from ?? ""}”`;
  return from === null ? `${label}: set to “${to}”` : `${label}: from “${from}” to “${to}”`;
}
