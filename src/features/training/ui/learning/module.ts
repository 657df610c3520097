import type { api, Output } from "~/platform/api/client";

export type Module = Output<typeof api.training.mine.getModule>;
