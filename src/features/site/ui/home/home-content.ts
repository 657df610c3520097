import type { getHomePage } from "../../content/read-page.server";

export type HomeContent = Awaited<ReturnType<typeof getHomePage>>;
