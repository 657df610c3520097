import type { AccessTable } from ".";

export const clientsAccess: AccessTable = {
  "clients.list": "admin",
  "clients.get": "admin",
  "clients.update": "admin",
  "clients.listActivities": "admin",
  "clients.setReplied": "admin",
};
