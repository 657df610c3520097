import { useMe } from "~/features/accounts/ui/session/session";
import type { Party } from "~/features/workspace/model";
import { may } from "~/platform/permissions";

/** Decides which portal a report's links lead into. */
export const useReader = (): Party => (may(useMe(), "ownWork") ? "assistant" : "agency");
