import { z } from "zod";
import { paragraphs, requiredLine } from "~/platform/schemas";
import { attachmentShape } from "../files/schemas";
import { parties } from "../model";
import { workspaceShape } from "../tasks/schemas";
import { stepsIn } from "./form-values";
import { handbookLimits as limits } from "./model";

const figure = (limit: number) => limit.toLocaleString("en-US");
const TOO_MANY_STEPS = `A procedure can have at most ${limits.steps} steps. Split it into two`;
/** A merged edit still names the steps that either person removed. */
const MOST_ENTRIES = 3 * limits.steps;

const stepId = z.string().regex(/^s[a-z\d]{1,20}$/, "A step’s id is s, then letters and digits");
export const orderSchema = z.array(stepId).max(MOST_ENTRIES, TOO_MANY_STEPS);

const hasAtMost = (most: number) => (entries: object) => Object.keys(entries).length <= most;

/** A step with no text and no screenshot is left out, which is also how one is removed. */
const stepsSchema = z
  .object({
    order: orderSchema,
    texts: z
      .record(stepId, paragraphs(limits.step).nullish())
      .refine(hasAtMost(MOST_ENTRIES), TOO_MANY_STEPS),
    screenshots: z
      .record(z.guid(), stepId.nullish())
      .refine(hasAtMost(MOST_ENTRIES * limits.screenshotsPerStep), "Use fewer screenshots"),
  })
  .transform((fields, check) => {
    const shown = Object.entries(fields.screenshots).flatMap(([fileId, id]) =>
      id ? [[fileId, id] as const] : [],
    );
    const steps = stepsIn({ ...fields, screenshots: Object.fromEntries(shown) }).filter(
      ({ text, fileIds }) => text !== "" || fileIds.length > 0,
    );
    const refuse = (message: string, path: string[] = []) =>
      check.addIssue({ code: "custom", message, path });

    if (steps.length > limits.steps) refuse(TOO_MANY_STEPS);
    for (const { id, fileIds } of steps) {
      if (fileIds.length <= limits.screenshotsPerStep) continue;
      refuse(`A step can have at most ${limits.screenshotsPerStep} screenshots`, ["texts", id]);
    }
    if (steps.reduce((sum, { text }) => sum + text.length, 0) > limits.stepsText) {
      refuse(`The steps can have ${figure(limits.stepsText)} characters in all. Split them up`);
    }
    return steps;
  });

export const procedureSchema = z.object({
  title: requiredLine(limits.title, "Give the procedure a title"),
  intro: paragraphs(limits.intro).default(""),
  steps: stepsSchema,
});

const text = z.string().nullable();

export const contentShape = z.object({
  title: z.string(),
  intro: z.string(),
  steps: z.array(z.object({ id: z.string(), text: z.string(), fileIds: z.array(z.string()) })),
  /** The screenshots that the steps name. */
  files: z.array(attachmentShape),
});

const readerShape = workspaceShape.omit({ team: true }).extend({
  me: z.object({ party: z.enum(parties) }),
});

const headShape = z.object({
  id: z.string(),
  title: z.string(),
  archivedAt: z.date().nullable(),
  updatedByName: text,
  updatedAt: z.date(),
});

export const handbookShape = readerShape.extend({
  goals: z.object({ text: z.string(), updatedByName: text, updatedAt: z.date().nullable() }),
  procedures: z.array(headShape.extend({ opening: z.string(), stepCount: z.int() })),
  /** The reader is an assistant in the first days after taking over from another. */
  isTakingOver: z.boolean(),
});

export const procedureShape = readerShape.extend({
  procedure: headShape.extend({ ...contentShape.shape, version: z.int() }),
  /** The running repeats that point to it. */
  repeats: z.array(z.object({ id: z.string(), title: z.string() })),
});

export const versionHeadShape = z.object({
  number: z.int(),
  changes: z.array(z.string()),
  authorName: text,
  createdAt: z.date(),
});
