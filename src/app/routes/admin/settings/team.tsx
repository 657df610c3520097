export { StaffSettings as default } from "~/features/accounts/ui/staff/staff-settings";
