import type { api, Output } from "~/platform/api/client";

export type OpenSearch = NonNullable<Output<typeof api.matching.getSearch>["open"]>;
export type Ranked = OpenSearch["assistants"][number];
