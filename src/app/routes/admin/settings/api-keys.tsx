export { ApiKeySettings as default } from "~/features/accounts/ui/api-keys/api-key-settings";
