import { type ReactNode, useMemo, useState } from "react";
import { useLoaded } from "../controls/use-loaded";
import { useHint } from "./hint";
import type { Writer } from "./unsent";
import { WriterContext } from "./writer";

const loadNotice = () => import("./unsent-notice");

/** Goes around a portal's pages, and sends what this person has written from whichever is open. */
export function SendQueue({ side, personId, children }: Writer & { children: ReactNode }) {
  const [isInUse, setInUse] = useState(false);
  const writer = useMemo(
    () => ({ side, personId, keepSending: () => setInUse(true) }),
    [side, personId],
  );
  const { loaded } = useLoaded(loadNotice, useHint(personId) || isInUse);
  return (
    <WriterContext value={writer}>
      {loaded && <loaded.UnsentNotice />}
      {children}
    </WriterContext>
  );
}
