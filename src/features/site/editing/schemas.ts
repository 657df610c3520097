import { z } from "zod";
import { line, markdown, paragraphs, requiredLine } from "~/platform/schemas";
import { countOf, toWebAddress } from "~/platform/text-rules";
import { videoAt } from "~/platform/video";
import { type Field, PHOTO_DESCRIPTION_MAX_LENGTH } from "./fields";

const photoSchema = z
  .object({
    id: z.guid("Upload this picture again"),
    alt: requiredLine(
      PHOTO_DESCRIPTION_MAX_LENGTH,
      "Describe the picture for people who can’t see it",
    ),
  })
  .nullable();

export function schemaOf(field: Field): z.ZodType {
  switch (field.kind) {
    case "photo":
      return photoSchema;
    case "list":
      return z
        .array(schemaOf(field.item))
        .min(field.min, `Keep at least ${countOf(field.min, "entry", "entries")}`)
        .max(field.max, `Use at most ${field.max} entries`);
    case "group":
      return z.object(
        Object.fromEntries(
          Object.entries(field.fields).map(([key, each]) => [key, schemaOf(each)]),
        ),
      );
    case "video":
      return line(field.max)
        .overwrite((typed) => toWebAddress(typed) ?? typed)
        .refine(
          (address) => address === "" || (toWebAddress(address) && videoAt(address)),
          "Use the link to one video on YouTube, Vimeo or Loom, or an https address ending in .mp4 or .webm",
        );
    default: {
      const text = { line, lines: paragraphs, markdown }[field.kind](field.max);
      return field.isOptional ? text : text.min(1, "Enter some text");
    }
  }
}
