import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import { toolGrants } from "./tables.server";

export const toolAccessRules: ClientDataRule[] = [followsClient(toolGrants)];
