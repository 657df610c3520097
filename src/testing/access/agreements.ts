import type { AccessTable } from "./audience";

export const agreementsAccess: AccessTable = {
  "agreements.ofClient": "full",
  "agreements.getOutline": "operations",
  "agreements.writeOffer": "full",
  "agreements.saveOffer": "full",
  "agreements.getSearchHints": "full",
  "agreements.withdrawOffer": "full",
  "agreements.recordRenewal": "full",
  "agreements.takeBackRenewal": "full",
  "agreements.getSettings": "full",
  "agreements.savePackage": "full",
  "agreements.confirmPrices": "full",
  "agreements.saveWording": "full",
  "agreements.my.get": "client",
  "service.preview": "full",
  "service.change": "full",
  "service.pause": "full",
  "service.resume": "full",
  "service.end": "full",
  "service.my.renew": "client",
  "service.my.end": "client",
};
