/** Better Auth's name for the one provider. It is part of the redirect address. */
export const PROVIDER_ID = "oidc";

/** Words for the `error` that the return from the provider puts in the address. */
export function identityProblem(code: string, providerName: string): string {
  switch (code.toLowerCase()) {
    case "signup_disabled":
    case "account_not_linked":
      return `No account here is linked to that ${providerName} identity. Sign in with your password, then link it in your account.`;
    case "account_already_linked_to_different_user":
      return `That ${providerName} identity is linked to another staff member’s account.`;
    case "forbidden":
      return "Access denied. You don't have the required privileges.";
    case "access_denied":
      return `You canceled at ${providerName}, so nothing has changed.`;
    default:
      return `${providerName} could not confirm who you are. Please try again.`;
  }
}
