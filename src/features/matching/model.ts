import { clientPath } from "~/features/clients/model";

export const openSearchStatuses = ["searching", "shortlisted", "chosen"] as const;
export const searchStatuses = [...openSearchStatuses, "placed", "cancelled"] as const;
export type SearchStatus = (typeof searchStatuses)[number];

export const askers = ["client", "owner"] as const;

export const searchPath = (clientId: string) => `${clientPath(clientId)}/search`;
