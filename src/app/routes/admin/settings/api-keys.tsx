export { ApiKeySettings as default } from "~/features/accounts/ui/api-key-settings";
