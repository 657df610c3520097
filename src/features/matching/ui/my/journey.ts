import type { api, Output } from "~/platform/api/client";

export type Journey = Output<typeof api.matching.my.get>;
