import fc from "fast-check";
import { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;
/** Values that get past the first checks, by the name of their field. */
type Known = Record<string, unknown[]>;

const oddTexts = [
  ...["", " ", "\0", "a\0b", "\ud800", "\u202e", "💥".repeat(70), "x".repeat(3000), "a\r\nBcc: b"],
  ...["%", "%zz", "_\\", "'", "../..", "<b>", "=1+1", "__proto__", "constructor", "-1", "1e309"],
  ...["0000-00-00", "0000-01-01", "2027-02-30", "9999-12-31", "+275760-09-13T00:00:00Z"],
  ...[
    "0001-01-01T00:00:00Z",
    "9999-12-31T23:59:59-23:59",
    "Etc/Unknown",
    "+25:00",
    "a@b",
    "http://[",
  ],
];

export const oddText = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...oddTexts) },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 20 }) },
);

export const oddValue = fc.oneof(
  { weight: 4, arbitrary: oddText },
  {
    weight: 2,
    arbitrary: fc.constantFrom<unknown>(
      null,
      undefined,
      true,
      0,
      -1,
      0.5,
      2 ** 31,
      2 ** 53,
      NaN,
      [],
      {},
    ),
  },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
);

const byFormat: Known = {
  date: ["2027-03-02", "2027-03-09"],
  "date-time": ["2027-03-03T16:00:00Z", "2027-03-04T16:00:00Z"],
};

function plausible(schema: Schema, name: string, known: Known): fc.Arbitrary<unknown> {
  const listed = "const" in schema ? [schema.const] : schema.enum;
  const choices = listed ?? known[name] ?? byFormat[schema.format ?? ""];
  if (choices) return fc.constantFrom(...choices);
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return fc.oneof(...union.map((one) => plausible(one, name, known)));

  switch (schema.type) {
    case "object": {
      const fields = Object.entries((schema.properties ?? {}) as Record<string, Schema>);
      // About one field is odd at a time, so that the rest carry it past the schema.
      const field = ([name, schema]: [string, Schema]) =>
        [
          name,
          fc.oneof({ weight: fields.length, arbitrary: plausible(schema, name, known) }, oddValue),
        ] as const;
      return fc.record(Object.fromEntries(fields.map(field)));
    }
    case "array":
      return fc.array(plausible((schema.items ?? {}) as Schema, name, known), { maxLength: 2 });
    case "integer":
    case "number":
      return fc.integer({ min: Math.max(schema.minimum ?? 0, 0), max: schema.maximum ?? 100 });
    case "boolean":
      return fc.boolean();
    case "string":
      return fc.constant(schema.maxLength === 0 ? "" : "Nora");
    default:
      return fc.constant(null);
  }
}

/** Input of nearly the shape that the schema asks for. */
export function oddInputFor(schema: z.ZodType, known: Known): fc.Arbitrary<unknown> {
  const described = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return fc.oneof({ weight: 9, arbitrary: plausible(described, "", known) }, oddValue);
}
