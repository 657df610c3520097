export { myPageLink } from "./link.server";
export { mailClient } from "./mail-client.server";
export { endClientSession, findSignedInClientId, startClientSession } from "./tokens.server";
