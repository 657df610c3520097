import { marketingConsents } from "~/features/site/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

// A contact message hangs from its enquiry, and goes where that goes.
export const siteRules: ClientDataRule[] = [followsClient(marketingConsents)];
