import type { TemplateInput } from "../schemas";

export function templateFormValues(template: TemplateInput): TemplateInput {
  const { signerKind, title, body, isNda, isRequired } = template;
  return { signerKind, title, body, isNda, isRequired };
}
