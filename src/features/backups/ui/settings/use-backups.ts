import { useQuery } from "@tanstack/react-query";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";

export type Backups = Output<typeof api.backups.list>;

export const useBackups = () => useQuery(orpc.backups.list.queryOptions());
