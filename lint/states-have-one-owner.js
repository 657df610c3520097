import { readdirSync, readFileSync } from "node:fs";

// Any feature may join another's tables and select their columns. Only the owner says what a status or
// a date means, in its scopes.server.ts and model.ts, so that each rule is written once.

const stateColumn = /^(status|stage|toStage|fromStage|day)$|[a-z](At|On|Until)$/;
/** These only order, group or summarize a column. */
const harmlessCall = /^(asc|desc|orderBy|groupBy|min|max|count|countDistinct|mapWith|newestFirst)$/;

const operator = String.raw`(?:[<>=]|\b(?:is|in|not|between|like)\b)`;
/** The text after a column: perhaps a cast, a zone or the rest of a call, and then an operator. */
const goesOnToCompare = new RegExp(
  String.raw`^(?:\s|::\w+|at time zone \?|[-+] [\w?]+|(?:,[^()]*)?\))*${operator}`,
);
const endsInComparing = new RegExp(String.raw`${operator}(?:\s|\w*\(|\? and )*$`);
const comparesByName = new RegExp(
  String.raw`\b(?:status|stage|\w+_(?:stage|at|on|until))\s*${operator}`,
);

/** @param {string} path */
const featureOf = (path) => /\/features\/([^/]+)\//.exec(path)?.[1];

/** Each feature's statuses, as the lists named `…Statuses` in its models give them. */
const statusesOf = new Map(
  readdirSync("src/features").map((feature) => {
    const folder = `src/features/${feature}`;
    const text = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith("model.ts"))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
      .join();
    return [feature, (text.match(/Statuses = \[[^\]]*/g) ?? []).join()];
  }),
);

/** @param {import("estree").TemplateElement[]} parts */
const textOf = (parts) => parts.map((part) => part.value.raw).join("?");

/**
 * @param {import("eslint").Rule.Node} column
 * @param {Set<string>} scopes A scope may be given a column, to relate two tables.
 */
function isCompared(column, scopes) {
  const { parent } = column;
  if (parent?.type === "Property") return false;
  if (parent?.type === "CallExpression") {
    const name = parent.callee.type === "MemberExpression" ? parent.callee.property : parent.callee;
    return !(name.type === "Identifier" && (harmlessCall.test(name.name) || scopes.has(name.name)));
  }
  if (parent?.type !== "TemplateLiteral") return true;
  const place = parent.expressions.findIndex((one) => one === column) + 1;
  return (
    endsInComparing.test(textOf(parent.quasis.slice(0, place))) ||
    goesOnToCompare.test(textOf(parent.quasis.slice(place)))
  );
}

/** @type {import("eslint").Rule.RuleModule} */
export const statesHaveOneOwner = {
  meta: {
    messages: {
      foreign:
        "Only {{owner}} compares {{what}}. Name the state in its scopes.server.ts, or its model.ts.",
    },
  },
  create(context) {
    /** @type {Map<string, string>} The other features' tables and their aliases, each with its owner. */
    const owners = new Map();
    /** @type {Set<string>} */
    const scopes = new Set();
    /** @param {import("estree").Node | null | undefined} node */
    const ownerOf = (node) => (node?.type === "Identifier" ? owners.get(node.name) : undefined);
    /** @type {(node: import("estree").Node, owner: string, what?: string) => void} */
    const report = (node, owner, what = context.sourceCode.getText(node)) =>
      context.report({ node, messageId: "foreign", data: { owner, what } });

    return {
      ImportDeclaration({ source, specifiers }) {
        const path = String(source.value);
        if (path.endsWith("/scopes.server"))
          for (const { local } of specifiers) scopes.add(local.name);
        const owner = path.endsWith("/tables.server") && featureOf(path);
        if (!owner || owner === featureOf(context.filename)) return;
        for (const { local } of specifiers) owners.set(local.name, owner);
      },
      VariableDeclarator({ id, init }) {
        if (context.filename.endsWith("/scopes.server.ts") && id.type === "Identifier")
          scopes.add(id.name);
        const isAlias =
          init?.type === "CallExpression" && context.sourceCode.getText(init.callee) === "alias";
        const owner = ownerOf(isAlias ? init.arguments[0] : init);
        if (!owner) return;
        if (id.type === "Identifier") owners.set(id.name, owner);
        if (id.type !== "ObjectPattern") return;
        // A column that has a name of its own could be compared out of this rule's sight.
        for (const property of id.properties) {
          const name = property.type === "Property" && context.sourceCode.getText(property.key);
          if (name && stateColumn.test(name)) report(property, owner);
        }
      },
      MemberExpression(node) {
        const owner = ownerOf(node.object);
        const isState = owner && stateColumn.test(context.sourceCode.getText(node.property));
        if (isState && isCompared(node, scopes)) report(node, owner);
      },
      BinaryExpression(node) {
        if (!/(^|\.)status$/.test(context.sourceCode.getText(node.left))) return;
        const value = context.sourceCode.getText(node.right);
        const features = [...statusesOf].filter(
          ([, all]) => /^".+"$/.test(value) && all.includes(value),
        );
        const names = features.map(([feature]) => feature);
        const isOwn = names.includes(featureOf(context.filename) ?? "");
        if (names.length > 0 && !isOwn) report(node, names.join(" or "));
      },
      TemplateLiteral(node) {
        const owner = node.expressions.map(ownerOf).find(Boolean);
        const found = owner && comparesByName.exec(textOf(node.quasis));
        if (found) report(node, owner, `the column in "${found[0]}"`);
      },
    };
  },
};
