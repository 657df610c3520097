import type { AccessTable } from "./audience";

export const agreementsAccess: AccessTable = {
  "agreements.ofClient": "admin",
  "agreements.writeOffer": "admin",
  "agreements.getSearchHints": "admin",
  "agreements.withdrawOffer": "admin",
  "agreements.recordRenewal": "admin",
  "agreements.takeBackRenewal": "admin",
  "agreements.getSettings": "admin",
  "agreements.savePackage": "admin",
  "agreements.confirmPrices": "admin",
  "agreements.saveWording": "admin",
  "agreements.my.get": "client",
  "service.preview": "admin",
  "service.change": "admin",
  "service.pause": "admin",
  "service.resume": "admin",
  "service.end": "admin",
  "service.my.renew": "client",
  "service.my.end": "client",
};
