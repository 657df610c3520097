import type { AccessTable } from "./audience";

export const toolAccessAccess: AccessTable = {
  "toolAccess.list": "va or operations",
  "toolAccess.add": "va or operations",
  "toolAccess.listOfAssistant": "operations",
  "toolAccess.copy": "operations",
  "toolAccess.edit": "operations",
  "toolAccess.setRevoked": "operations",
  "toolAccess.remove": "operations",
  "toolAccess.my.list": "client",
  "toolAccess.my.add": "client",
  "toolAccess.my.copy": "client",
  "toolAccess.my.edit": "client",
  "toolAccess.my.setRevoked": "client",
  "toolAccess.my.remove": "client",
};
