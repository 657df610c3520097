import { href, useMatch } from "react-router";
import { handbookPath, type HandbookView } from "../../handbook/model";
import { type Party, threadPath } from "../../model";

/** Addresses within whichever portal the page is in. */
export function useLinks(clientId: string) {
  const isMy = useMatch(`${href("/my")}/*`);
  const isVa = useMatch(`${href("/va")}/*`);
  const reader: Party = isMy ? "client" : isVa ? "assistant" : "agency";
  return {
    handbook: (view?: HandbookView) => handbookPath(clientId, reader, view),
    task: (taskId: string) => threadPath({ taskId, clientId, threadId: taskId }, reader),
  };
}
