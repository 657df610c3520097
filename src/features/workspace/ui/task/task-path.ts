import { href, useLocation } from "react-router";
import type { SideName } from "../../files/model";
import { threadPath } from "../../model";

/** Gives the address of a task in the portal that is open. */
export function useTaskPath(side: SideName) {
  const isInVaPortal = useLocation().pathname.startsWith(href("/va"));
  const reader = side === "my" ? "client" : isInVaPortal ? "assistant" : "agency";
  return (id: string) => threadPath({ taskId: id, threadId: id, clientId: null }, reader);
}
