import type { AccessTable } from "./audience";

export const foundationAccess: AccessTable = {
  "settings.getAgency": "anyone",
  "settings.updateAgency": "admin",
  "settings.getMailHealth": "admin",
  "settings.getMailSettings": "admin",
  "settings.connectMail": "admin",
  "settings.disconnectMail": "admin",
  "settings.sendTestMail": "admin",
  "settings.listOutbox": "admin",
  "settings.getMail": "admin",
  "settings.retryMail": "admin",
  "accounts.me": "staff",
  "accounts.recordActivity": "staff",
  "accounts.isFirstAdminLinkValid": "anyone",
  "workflows.createFirstAdmin": "anyone",
  "notifications.list": "staff",
  "notifications.markRead": "staff",
  "notifications.markAllRead": "staff",
};
