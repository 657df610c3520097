import type { AccessTable } from ".";

export const myAccess: AccessTable = {
  "my.get": "client",
  "my.requestLink": "anyone",
  "my.checkLink": "anyone",
  "my.access.get": "admin",
  "my.access.makeLink": "admin",
  "my.access.sendLink": "admin",
  "my.access.revoke": "admin",
};
