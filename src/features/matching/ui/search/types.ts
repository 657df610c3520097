import type { api, Output } from "~/platform/api/client";

export type OpenSearch = NonNullable<Output<typeof api.matching.getSearch>["open"]>;
export type Ranked = OpenSearch["assistants"][number];
export type TestTask = OpenSearch["testTasks"][number];

/** An assistant has at most one test task in a search, beside any that were withdrawn. */
export const testOf = (search: OpenSearch, assistantId: string) =>
  search.testTasks.find((task) => task.assistantId === assistantId && task.state !== "withdrawn");

const placeOf = (assistant: Ranked) => assistant.candidate?.position ?? 0;

/** In the order in which the client sees them. */
export function shortlistedIn(search: OpenSearch): Ranked[] {
  return search.assistants.filter(placeOf).sort((a, b) => placeOf(a) - placeOf(b));
}
