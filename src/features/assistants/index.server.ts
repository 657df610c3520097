export { requireMyAssistant } from "./my-assistant.server";
