// A workspace has two sides, each with its own cookie. Its procedures are written once, as a function
// of the side, and offered under `workspace` to staff and under `my` to the client and colleagues.
import type { SharerCtx } from "~/features/placements/index.server";
import { allowing, clientOrColleague, type proceduresFor } from "~/platform/api/procedures.server";
import type { ClientCtx, StaffCtx } from "~/platform/context.server";

type Admitted = Pick<StaffCtx, "actor"> | Pick<ClientCtx, "actor" | "clientId" | "colleague">;

export type Side = ReturnType<typeof proceduresFor<Admitted>>;

export const staffSide = allowing("ownWork", "clients") as Side;
export const clientSide = clientOrColleague as Side;

/** oRPC merges the two sides' contexts into one type, which loses that they exclude each other. */
export const sharer = (context: Pick<SharerCtx, "db" | "actor">) => context as SharerCtx;
