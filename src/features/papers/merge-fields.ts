import type { SignerKind } from "./model";

const mergeFields = [
  { name: "name", means: "the signer’s name" },
  { name: "email", means: "the signer’s email address" },
  { name: "business", means: "the client’s business name", onlyFor: "client" },
  { name: "agency", means: "your agency’s name" },
  { name: "agency_email", means: "your agency’s contact email" },
  { name: "date", means: "the day it is sent" },
] as const;

type MergeField = (typeof mergeFields)[number];
export type MergeValues = Record<MergeField["name"], string | null>;

export const fieldsFor = (kind: SignerKind): MergeField[] =>
  mergeFields.filter((field) => !("onlyFor" in field) || field.onlyFor === kind);

/** It takes in "{{name}}", "{ name }" and an unclosed "{name" too, so no slip is sent as text. */
const BRACES = /\{+[^{}\n]{0,40}\}+|\{+\w{0,40}|\}/g;

const fieldTypedAs = (typed: string, fields: readonly MergeField[]) =>
  fields.find(({ name }) => typed === `{${name}}`);

export function unknownFieldsIn(body: string, kind: SignerKind): string[] {
  return [...new Set(body.match(BRACES))].filter((typed) => !fieldTypedAs(typed, fieldsFor(kind)));
}

/** In one pass, so that a value with braces in it is never taken for a field. */
export function fillFields(
  body: string,
  values: MergeValues,
): { text: string; lacking: MergeField[] } {
  const lacking = new Set<MergeField>();
  const text = body.replace(BRACES, (typed) => {
    const field = fieldTypedAs(typed, mergeFields);
    const value = field && values[field.name]?.trim();
    if (field && !value) lacking.add(field);
    return value || typed;
  });
  return { text, lacking: [...lacking] };
}
