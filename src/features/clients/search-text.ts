export { fold } from "~/platform/search-words";
