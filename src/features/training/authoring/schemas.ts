import { z } from "zod";
import {
  idSchema,
  line,
  markdown,
  optional,
  paragraphs,
  requiredLine,
  typedNumber,
  wholeNumber,
} from "~/platform/schemas";
import { toWebAddress } from "~/platform/text-rules";
import { videoAt } from "~/platform/video";
import { limits, questionKinds } from "../model";

export const moduleDetailsSchema = z.object({
  title: requiredLine(120, "Give the module a title"),
  summary: line(300),
  isRequired: z.boolean(),
  certification: optional(line(80)),
});

const videoAddressSchema = line(500)
  .overwrite((typed) => toWebAddress(typed) ?? typed)
  .refine(videoAt, "Use a link to a video on YouTube, Vimeo or Loom, or an https link to an MP4");

export const lessonSchema = z
  .object({
    title: requiredLine(120, "Give the lesson a title"),
    body: markdown(limits.lessonCharacters),
    videoUrl: optional(videoAddressSchema),
  })
  .refine(({ body, videoUrl }) => body !== "" || videoUrl !== null, {
    path: ["body"],
    error: "Write the lesson, or add a video",
  });

/** The places of the texts that an earlier one already has. */
const repeats = (texts: string[]) =>
  texts.flatMap((text, place) => (text && texts.indexOf(text) < place ? [place] : []));

const questionSchema = z
  .object({
    prompt: requiredLine(500, "Write the question"),
    kind: z.enum(questionKinds),
    choices: z
      .array(z.object({ text: requiredLine(300, "Write this choice"), isRight: z.boolean() }))
      .min(2, "Give at least two choices")
      .max(limits.choices, `Give at most ${limits.choices} choices`),
    explanation: paragraphs(1000),
  })
  .superRefine(({ kind, choices }, check) => {
    const refuse = (message: string, ...path: (string | number)[]) =>
      check.addIssue({ code: "custom", message, path: ["choices", ...path] });
    const rightCount = choices.filter(({ isRight }) => isRight).length;
    if (rightCount === 0) refuse("Mark the right answer");
    if (rightCount > 1 && kind === "single") refuse("Mark one answer, or allow several");
    for (const place of repeats(choices.map(({ text }) => text))) {
      refuse("This repeats another choice", place, "text");
    }
  });

export const quizSchema = z.object({
  passPercent: typedNumber(wholeNumber(1, 100)),
  maxAttempts: typedNumber(wholeNumber(1, 20).nullable()),
  questions: z
    .array(questionSchema)
    .max(limits.questions, `A quiz has at most ${limits.questions} questions`)
    .superRefine((questions, check) => {
      for (const place of repeats(questions.map(({ prompt }) => prompt))) {
        const message = "This repeats another question";
        check.addIssue({ code: "custom", message, path: [place, "prompt"] });
      }
    }),
});

export const moveSchema = z.object({ id: idSchema, direction: z.enum(["up", "down"]) });

export type ModuleDetails = z.output<typeof moduleDetailsSchema>;
export type LessonContent = z.output<typeof lessonSchema>;
export type Move = z.output<typeof moveSchema>;
