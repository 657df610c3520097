// A feature may call only the layers before its own.
const layers = [
  ["settings"],
  ["accounts"],
  ["notifications"],
  ["clients", "assistants"],
  ["site", "booking", "training", "agreements"],
  ["placements"],
  ["matching", "hours"],
  ["billing", "pay"],
  ["imports", "search", "insights"],
];

const tests = "\\.test\\.tsx?$|^src/testing/";
const tables = "/tables\\.server\\.ts$";
const rule = (name, from, to) => ({ name, severity: "error", from, to });

const featureOrder = layers.flatMap((layer, index) =>
  layer.map((feature) => {
    const allowed = [feature, ...layers.slice(0, index).flat()].join("|");
    return rule(
      `${feature}-calls-only-downward`,
      { path: `^src/features/${feature}/`, pathNot: tests },
      { path: "^src/features/", pathNot: [`^src/features/(${allowed})/`, tables] },
    );
  }),
);

export default {
  forbidden: [
    ...featureOrder,
    rule(
      "every-feature-has-a-layer",
      { path: "^src/features/", pathNot: `^src/features/(${layers.flat().join("|")})/` },
      {},
    ),
    rule(
      "features-are-called-through-their-index",
      { path: "^src/features/([^/]+)/", pathNot: tests },
      {
        path: "^src/features/.+\\.server\\.tsx?$",
        pathNot: ["^src/features/$1/", "/index\\.server\\.ts$", tables],
      },
    ),
    rule(
      "foundations-know-no-feature",
      { path: "^src/(ui|platform)/", pathNot: tests },
      { path: "^src/(features|workflows|server|app)/", dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "features-know-no-wiring",
      { path: "^src/features/", pathNot: tests },
      { path: "^src/(workflows|server|app)/", dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "pages-reach-the-server-through-the-api",
      { path: "^src/(app|ui)/|/ui/", pathNot: tests },
      { path: "^src/.+\\.server\\.tsx?$", dependencyTypesNot: ["type-only"] },
    ),
    rule("test-support-never-ships", { pathNot: tests }, { path: "^src/testing/" }),
    rule(
      "no-cycles",
      {},
      {
        circular: true,
        viaOnly: { dependencyTypesNot: ["type-only"] },
      },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\+types/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
