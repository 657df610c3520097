import { createContext, use } from "react";
import type { Writer } from "./unsent";

type PortalWriter = Writer & {
  /** Has the portal go on sending after this page is left. */
  keepSending: () => void;
};

export const WriterContext = createContext<PortalWriter | null>(null);

export function useWriter(): PortalWriter {
  const writer = use(WriterContext);
  if (!writer) throw new Error("This belongs inside a SendQueue.");
  return writer;
}
