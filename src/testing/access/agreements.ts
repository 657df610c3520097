import type { AccessTable } from ".";

export const agreementsAccess: AccessTable = {
  "agreements.ofClient": "admin",
  "agreements.writeOffer": "admin",
  "agreements.withdrawOffer": "admin",
  "agreements.my.get": "client",
};
