import { createContext, use } from "react";
import type { api, Output } from "~/platform/api/client";

type Client = Output<typeof api.my.get>;

export const ClientContext = createContext<Client | null>(null);

/** The client who is signed in to the client portal. */
export function useClient(): Client {
  const client = use(ClientContext);
  if (!client) throw new Error("This belongs inside the client portal.");
  return client;
}
