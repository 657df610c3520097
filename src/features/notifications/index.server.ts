export { notifyAdmins, notifyUser } from "./notify.server";
export { digestRecipients } from "./mail-choices.server";
