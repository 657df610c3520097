import { createContext, use } from "react";
import type { api, Output } from "~/platform/api/client";

type Client = Output<typeof api.my.get>;

export const ClientContext = createContext<Client | null>(null);

/** The client whose page this is. */
export function useClient(): Client {
  const client = use(ClientContext);
  if (!client) throw new Error("This belongs inside the client's own page.");
  return client;
}
