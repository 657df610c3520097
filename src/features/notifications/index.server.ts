export { notifyAdmins, notifyUser } from "./notify.server";
