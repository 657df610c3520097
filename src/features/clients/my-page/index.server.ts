export { myPageLink } from "./link.server";
export { revokeTokens } from "./tokens.server";
