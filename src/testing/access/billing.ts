import type { AccessTable } from ".";

export const billingAccess: AccessTable = {
  "billing.getStatus": "admin",
  "billing.getBoughtPlan": "admin",
};
