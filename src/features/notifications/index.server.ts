export { adminsConcerned, dropNotificationsAbout, notifyAdmins, notifyUser } from "./notify.server";
export { digestRecipients } from "./mail-choices.server";
export { notificationsRules } from "./client-data.server";
