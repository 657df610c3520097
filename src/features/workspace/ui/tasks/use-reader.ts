import { useMe } from "~/features/accounts/ui/session/session";
import { may } from "~/platform/permissions";

/** The part that the signed-in member of staff plays, which decides where a thread's page is. */
export const useReader = () => (may(useMe(), "ownWork") ? "assistant" : "agency");
