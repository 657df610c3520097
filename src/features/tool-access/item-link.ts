const passwordParameter = /[?&#;]([\w-]*(password|passwd|passcode|secret)|pass|pwd?)=[^&]/i;

/** Whoever has one of these links can read the password, with no account of their own. */
const sharesSecret =
  /^(share\.1password\.\w+\/|send\.bitwarden\.\w+\/|[^/]+\/#\/send\/|(\w+\.)?onetimesecret\.com\/)/i;

/**
 * What is wrong with a link to a password manager's item, or null. The scheme must be typed, so that
 * a pasted password with a dot in it is not taken for an address.
 */
export function itemLinkProblem(typed: string): string | null {
  if (!/^https?:\/\/\S+$/i.test(typed) || !URL.canParse(typed)) {
    return "Paste a link that starts with https:// or http://";
  }
  const { username, password, host, pathname, search, hash } = new URL(typed);
  if (username || password || passwordParameter.test(search + hash)) {
    return "This link has a password or a sign-in in it. Link to the item in the password manager instead.";
  }
  if (sharesSecret.test(host + pathname + hash)) {
    return "Anyone with this sharing link can read the password. Use the item’s private link instead.";
  }
  return null;
}
