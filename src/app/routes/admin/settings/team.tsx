export { TeamSettings as default } from "~/features/accounts/ui/team/team-settings";
