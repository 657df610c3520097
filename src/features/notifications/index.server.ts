export { notifyAdmins } from "./notify.server";
