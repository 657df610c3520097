import { createContext } from "react";

/** How a page tells the frame around it what it is called. */
export const FrameContext = createContext<{
  agencyName: string;
  setPageName: (name: string) => void;
}>({ agencyName: "", setPageName: () => undefined });
