import { createContext, use } from "react";
import { toast } from "sonner";
import type { api, Output } from "~/platform/api/client";
import { keepDraftsOf } from "~/ui/drafts";
import { accountPathOf } from "../../model";
import { signOut } from "./auth-requests";

export type Me = Output<typeof api.accounts.me>;

export const MeContext = createContext<Me | null>(null);

/** Who is signed in. It may be used only inside a RoleGuard. */
export function useMe(): Me & { accountPath: string } {
  const me = use(MeContext);
  if (!me) throw new Error("useMe was called outside a RoleGuard.");
  return { ...me, accountPath: accountPathOf[me.role] };
}

export async function logOut(): Promise<void> {
  if (await signOut("logged-out")) keepDraftsOf("nobody");
  else toast.error("We couldn’t log you out. Check your connection and try again.");
}
