import type { AccessTable } from "./audience";

export const foundationAccess: AccessTable = {
  "settings.getAgency": "anyone",
  "settings.updateAgency": "full",
  "settings.getMailHealth": "admin",
  "settings.getMailSettings": "full",
  "settings.connectMail": "full",
  "settings.disconnectMail": "full",
  "settings.sendTestMail": "full",
  "settings.listOutbox": "full",
  "settings.getMail": "full",
  "settings.retryMail": "full",
  "accounts.me": "staff",
  "accounts.recordActivity": "staff",
  "accounts.isFirstAdminLinkValid": "anyone",
  "workflows.createFirstAdmin": "anyone",
  "notifications.list": "staff",
  "notifications.markRead": "staff",
  "notifications.markAllRead": "staff",
};
