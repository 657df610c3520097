// What a role or an access level may do is decided in one feature, so that a new level changes one map.

const NAME = "/^(role|accessLevel)$/";
const operand = `:matches(Identifier[name=${NAME}], MemberExpression[property.name=${NAME}], ChainExpression[expression.property.name=${NAME}])`;
const column = `MemberExpression[object.name='users'][property.name=${NAME}]`;
const equality = "BinaryExpression[operator=/^[=!]==?$/]";

const comparisons = [
  `${equality}:has(> ${operand}, > Literal[value=/^(admin|va|bookkeeping)$/])`,
  `SwitchStatement > ${operand}.discriminant`,
  `CallExpression[callee.property.name=/^(includes|has)$/] > ${operand}.arguments`,
  `:matches(CallExpression, TemplateLiteral) > ${column}`,
];

/** @type {import("eslint").Rule.RuleModule} */
export const onlyAccountsComparesRoles = {
  create: (context) => ({
    /** @param {import("estree").Node} node */
    [comparisons.join(", ")]: (node) =>
      context.report({
        node,
        message:
          "Only the accounts feature compares a role or an access level. Ask may(), or use one of its scopes, such as isAdminWho.",
      }),
  }),
};
