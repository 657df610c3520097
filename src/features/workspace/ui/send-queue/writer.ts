import { createContext, use } from "react";
import type { Writer } from "./unsent";

export const WriterContext = createContext<Writer | null>(null);

export function useWriter(): Writer {
  const writer = use(WriterContext);
  if (!writer) throw new Error("This belongs inside a SendQueue.");
  return writer;
}
