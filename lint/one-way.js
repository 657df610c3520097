// The project does each of these things in one way, which the rule's message names.

/**
 * @param {string} selector
 * @param {string} message
 * @returns {import("eslint").Rule.RuleModule}
 */
const forbid = (selector, message) => ({
  create: (context) => ({
    /** @param {import("estree").Node} node */
    [selector]: (node) => context.report({ node, message }),
  }),
});

/** @param {string} pattern A regular expression, in which a slash is written `\x2f`. */
const textMatching = (pattern) =>
  `:matches(Literal[value=${pattern}], TemplateElement[value.raw=${pattern}], JSXText[value=${pattern}])`;

const portalAddress = textMatching(String.raw`/^\x2f(admin|va|my)($|[-?#\x2f])/`);
const hrefArgument =
  "CallExpression[callee.name='href'] > *, CallExpression[callee.name='href'] > TemplateLiteral > *";
const dispositionHeader = textMatching("/^content-disposition$/i");
/** With this on a link, the browser would save the sign-in page or a refusal as the file. */
const bareDownloadAttribute = "JSXAttribute[name.name='download'][value=null]";

export const oneWayRules = {
  "typed-links": forbid(
    `${portalAddress}:not(${hrefArgument})`,
    "Build a portal's address with href(), which checks it against the routes.",
  ),
  "one-form-dialog": forbid(
    "JSXElement[openingElement.name.name='Dialog'] JSXOpeningElement[name.name=/^(form|FormFooter)$/]",
    "Use FormDialog.",
  ),
  "one-list-formatter": forbid(
    "MemberExpression[object.name='Intl'][property.name='ListFormat']",
    "Use listOf.",
  ),
  "one-way-to-download": forbid(
    `MemberExpression[property.name='createObjectURL'], ${dispositionHeader}, ${bareDownloadAttribute}`,
    "Use a DownloadLink to a route that answers with sendDownload.",
  ),
  "name-the-person": forbid(
    textMatching(String.raw`/\b(she|her|hers|herself|he|him|his|himself)\b/i`),
    "Name the person or the role. Clients, assistants and staff may be of any gender.",
  ),
};
