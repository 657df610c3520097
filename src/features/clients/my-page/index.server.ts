export { myPageLink } from "./link.server";
export { mailClient } from "./mail-client.server";
export {
  endClientSession,
  findSignedInClientId,
  revokeTokens,
  startClientSession,
} from "./tokens.server";
