import { useQuery } from "@tanstack/react-query";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";

export type Agreements = Output<typeof api.agreements.ofClient> & { clientId: string };
export type Offer = NonNullable<Agreements["offer"]>;
export type Agreement = NonNullable<Agreements["agreement"]>;
export type Settings = Output<typeof api.agreements.getSettings>;

const changeKinds = [
  "pause",
  "resume",
  "end",
  "call_off",
  "take_back_pause",
  "take_back_resume",
  "take_back_end",
] as const;
export type ChangeKind = (typeof changeKinds)[number];

/** Each action has a URL, such as `?agreement=pause`, so that other screens can link to it. */
export const actions = [
  "offer",
  "accept",
  "withdraw",
  "start",
  "renew",
  "unrenew",
  ...changeKinds,
] as const;
export type Action = (typeof actions)[number];

export function useAgreements(clientId: string) {
  return useQuery(
    orpc.agreements.ofClient.queryOptions({
      input: { clientId },
      select: (data): Agreements => ({ ...data, clientId }),
    }),
  );
}

export const useSettings = () => useQuery(orpc.agreements.getSettings.queryOptions());
