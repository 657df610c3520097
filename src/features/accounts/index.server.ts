export { type Auth, createAuth } from "./auth.server";
export {
  hasAdmin,
  issueFirstAdminLink,
  revokeFirstAdminLinks,
  spendFirstAdminLink,
} from "./first-admin-link.server";
export { saveAccount } from "./save-account.server";
export { clearOldSessions, identify, recordActivity, type Visit } from "./sessions.server";
export { signIn, signOut } from "./sign-in.server";
export { issueInvitation } from "./invitations.server";
export {
  closeVaAccount,
  openVaAccount,
  renameAccount,
  reopenVaAccount,
} from "./va-accounts.server";
