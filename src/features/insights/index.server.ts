export { DIGEST_TOPIC } from "./morning/send-digest.server";
