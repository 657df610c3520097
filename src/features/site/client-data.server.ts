import { blueprints, marketingConsents } from "./tables.server";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";

// A contact message hangs from its enquiry, and goes where that goes.
export const siteRules: ClientDataRule[] = [
  followsClient(marketingConsents),
  followsClient(blueprints),
];
