import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { createQueryClient } from "./queries";

type QueryProviderProps = { onSignedOut?: () => void; children: ReactNode };

/** Its cache lasts as long as it does, so nothing that one person loaded is there for the next. */
export function QueryProvider({ onSignedOut, children }: QueryProviderProps) {
  const [client] = useState(() => createQueryClient(onSignedOut));
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
