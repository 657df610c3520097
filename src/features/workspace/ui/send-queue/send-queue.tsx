import { type ReactNode, useMemo } from "react";
import { useLoaded } from "../controls/use-loaded";
import type { Writer } from "./unsent";
import { WriterContext } from "./writer";

const loadNotice = () => import("./unsent-notice");

/** Goes around a portal's pages, and sends what this person has written from whichever is open. */
export function SendQueue({ side, personId, children }: Writer & { children: ReactNode }) {
  const writer = useMemo(() => ({ side, personId }), [side, personId]);
  const { loaded } = useLoaded(loadNotice, true);
  return (
    <WriterContext value={writer}>
      {loaded && <loaded.UnsentNotice />}
      {children}
    </WriterContext>
  );
}
